// How people write months and weekdays: in English, in Kiswahili, then any short forms.

export const MONTH_WORDS = [
  'january januari jan',
  'february februari feb',
  'march machi mar',
  'april aprili apr',
  'may mei',
  'june juni jun',
  'july julai jul',
  'august agosti aug',
  'september septemba sept sep',
  'october oktoba oct',
  'november novemba nov',
  'december desemba dec',
].map((names) => names.split(' '));

export const WEEKDAY_WORDS = [
  'monday jumatatu',
  'tuesday jumanne',
  'wednesday jumatano',
  'thursday alhamisi',
  'friday ijumaa',
  'saturday jumamosi',
  'sunday jumapili',
].map((names) => names.split(' '));
