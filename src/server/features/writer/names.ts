import { PROFILES } from '../../../domain/networks/network.ts';

// Names that hurried people type without their capitals. None is also an everyday word.

const list = (names: string) => names.split(/,\s*/).map((name) => name.trim());

export const PLACES =
  list(`Nairobi, Mombasa, Kisumu, Nakuru, Eldoret, Thika, Nyeri, Meru, Embu, Machakos, Kitui,
  Kakamega, Bungoma, Busia, Kitale, Kericho, Bomet, Kisii, Nyamira, Migori, Homa Bay, Homabay, Siaya, Bondo, Vihiga,
  Mbale, Mumias, Webuye, Kapsabet, Iten, Kabarnet, Baringo, Nanyuki, Nyahururu, Naivasha, Gilgil, Molo, Njoro, Narok,
  Kajiado, Kitengela, Athi River, Mlolongo, Syokimau, Isinya, Kiserian, Ngong, Ongata Rongai, Rongai, Kiambu, Ruiru, Juja,
  Limuru, Kikuyu, Ruaka, Githunguri, Gatundu, Muranga, Murang'a, Kenol, Karatina, Kerugoya, Kutus, Mwea, Kirinyaga,
  Sagana, Othaya, Chuka, Maua, Nkubu, Isiolo, Marsabit, Garissa, Wajir, Mandera, Lodwar, Kapenguria, Maralal, Voi,
  Taveta, Malindi, Kilifi, Watamu, Mtwapa, Lamu, Diani, Ukunda, Kwale, Mariakani, Makueni, Wote Town, Emali, Mwingi,
  Kangundo, Tala, Ol Kalou, Nyandarua, Kinangop, Laikipia, Westlands, Kilimani, Kileleshwa, Lavington, Karen, Langata,
  Lang'ata, Parklands, Ngara, Pangani, Eastleigh, Gikomba, Gikosh, Kariobangi, Kariobangi South, Kariobangi North, Dandora, Kayole, Komarock, Umoja, Donholm,
  Buruburu, Buru Buru, Embakasi, Utawala, Ruai, Kamulu, Joska, Njiru, Kasarani, Mwiki, Roysambu, Zimmerman, Zimmer, Kencom, Githurai,
  Kahawa West, Kahawa Wendani, Kahawa Sukari, Wendani, Kangemi, Kawangware, Kibera, Kibra, Dagoretti, Uthiru, Kinoo,
  Kabete, Wangige, Runda, Gigiri, Muthaiga, Hurlingham, Upper Hill, Upperhill, South B, South C, Imara Daima, Madaraka,
  Mathare, Huruma, Kamukunji, Muthurwa, Toi, Kiamaiko, Adams Arcade, Thindigua, Kamakis, Membley, Tassia, Nyayo, Industrial Area,
  Nyali, Bamburi, Likoni, Changamwe, Kisauni, Kongowea, Tudor, Shanzu, Majengo, Marikiti, Kondele, Milimani, Mamboleo,
  Manyatta, Nyalenda, Kibuye, Dunga, Ahero, Maseno, Lanet, Langas, Kapsoya, Elgon View, Kanduyi, Makongeni, Makutano,
  Rongo, Awendo, Oyugis, Kilgoris, Litein, Sotik, Kimilili, Malaba, Luanda, Chavakali, Namanga, Kagio, Karura, Kitisuru,
  Maasai Mara, Masai Mara, Amboseli, Tsavo, Longonot, Mt Kenya, Hells Gate, Kenya, Uganda, Tanzania, Zanzibar, Kampala,
  Arusha, Dubai, China, Japan, Oginga Odinga, Tom Mboya, Ronald Ngala, Moi, Kenyatta, Kimathi, Luthuli, Waiyaki, Jogoo Road,
  River Road, CBD, Sukari Estate, Kahawa, Kakuyuni, Banana Hill, Ndenderu, Gachie, Muchatha, Kiambaa, Kirigiti,
  Kimbo, Toll Estate, Witeithie, Gatuanyaga, Mwihoko, Kamiti, Marurui, Garden Estate, Ridgeways, Lucky Summer, Baba Dogo, Saika,
  Chokaa, Mihango, Fedha Estate, Mukuru, Kaloleni, Makadara, Jericho, Shauri Moyo, Kariokor, Nairobi West, Riruta, Waithaka,
  Loresho, Kihara, Matasia, Kibiko, Katani, Malaa, Matuu, Masii, Mutomo, Kibwezi, Makindu, Loitokitok, Kimana, Mai Mahiu, Kimende,
  Kijabe, Subukia, Salgaa, Elburgon, Rumuruti, Timau, Naromoru, Mukurweini, Kangema, Kandara, Maragua, Runyenjes, Siakago,
  Chogoria, Kianyaga, Eldama Ravine, Marigat, Nandi Hills, Nandi, Turkana, Samburu, Burnt Forest, Moi's Bridge, Kiminini, Chwele, Butere, Mbita,
  Kendu Bay, Ugunja, Yala, Muhoroni, Awasi, Keroka, Ogembo, Suneka, Isebania, Kehancha, Londiani, Kapkatet, Wundanyi, Mwatate,
  Msambweni, Vipingo, Mikindani, Miritini, Magongo, Bombolulu, Kiembeni, Mtopanga, Mishomoroni, Mwembe Tayari, Kizingo, Ganjoni,
  Nyamasaria, Kisian, Lolwe, Kimumu, Annex Estate, Shabab, Kiamunyi, Ngoingwa, Kiganjo, Nyamakima, Aberdares, Ngong Hills,
  Rwanda, Ethiopia, Nigeria, Ghana, India, Qatar, Canada, Germany`);

// A name of one letter is left out, since "2 x 3" must stay as it is.
const NETWORK_WORDS = Object.values(PROFILES).flatMap(({ names, everydayName }) =>
  everydayName || names.short.length === 1 ? [] : names.short,
);

export const PROPER_NAMES = list(`M-Pesa, WhatsApp, ${NETWORK_WORDS.join(', ')}, Google, Safaricom, Airtel,
  iPhone, iPad, MacBook, Samsung, Tecno, Infinix, Oppo, Redmi, Camon, Xiaomi, Nokia, Huawei, Itel, Lenovo, Dell, HP, EliteBook, Inspiron,
  ProBook, ThinkPad, Sony, LG, Hisense, TCL, Vitron, Ramtons, JBL, Toyota, Nissan, Mazda, Subaru, Honda, Isuzu, Probox,
  Vitz, Demio, Axio, Fielder, Premio, Bajaj, TVs, Zoom, Mastercard, Nike, Adidas, Puma, Friesian, Ayrshire, Hass, Wi-Fi, CCTV, TV, DSTV, SSD,
  HDD, USB, UK, USA, CV, CVs, DM, SMS, SHA, SHIF, NHIF, NSSF, KRA, NTSA, PSV, KCSE, KCPE, KPSEA, CBC, TSC, KPLC, HELB, AGM,
  PCEA, ACK, AIC, SDA, ICT, DJ, MC, VIP, VVIP, BP, HIV, PS4, PS5, SGR, JKIA, JKUAT, CPA, PDL, QuickBooks, Oraimo, KCB, ECD, FIFA, Airbnb, DAP, DSQ, VAT, ID, RSVP, XL, XXL, PP1, PP2, JSS, eCitizen, iTax,
  Christmas, Easter, Ramadan, Eid, Krismasi, Valentine's, God, Mungu, Jesus, Kenyan, English, Kiswahili, Swahili, French,
  German, Arsenal, BnB, PowerPoint, Galla, Toggenburg, Chelsea, Liverpool, Isaiah, Kamau, Mwangi, Njoroge, Kariuki, Maina, Wanjiku, Wanjiru, Njeri, Wambui,
  Otieno, Ochieng, Odhiambo, Omondi, Akinyi, Achieng, Atieno, Wafula, Wekesa, Nafula, Mutua, Mutiso, Musyoka, Mwende,
  Kiprop, Kipchoge, Chebet, Cherono, Moraa, Amina, Fatuma, Hassan, Mary, Jane, John, Peter, James, Kevin, Brian, Ann, Lucy,
  Naivas, Quickmart, Carrefour, Rubis, Jumia, Uber, Glovo, Fuliza, Zuku, Faiba, GOtv, Starlink, Netflix, PlayStation, Xbox, Epson, Canon,
  Acer, Asus, Vivo, Realme, Von, Mika, Suzuki, Mitsubishi, Mercedes, BMW, VW, Yamaha, Prado, Harrier, Vezel, Passo, Forester,
  SUV, SUVs, PVC, MDF, PPR, LPG, GPS, PC, PDF, NGO, PA, HD, HDMI, ICIPE, KALRO, KICC, CITAM, KAG, PAG, PEFA, UoN, MKU, KNH, RAM, DIY, IELTS, NITA, KNEC, KMTC, KUCCPS, TVET, KEBS, NCBA, NYS, MCA, PTA, eTIMS,
  Fuerte, Kenbro, Kuroiler, Sasso, Dorper, Sahiwal, Ankara, Maasai, Somali, Indian, Chinese, Turkish, Brazilian, Italian, African, Bible, Quran,
  David, Daniel, Dan, Joseph, Samuel, Paul, Stephen, Steve, Michael, Mike, George, Dennis, Eric, Collins, Moses, Isaac, Simon, Charles, Francis,
  Anthony, Alex, Fred, Sam, Ben, Tom, Ken, Ali, Omar, Abdi, Juma, Musa, Yusuf, Mohamed, Esther, Sarah, Ruth, Alice, Agnes, Caroline, Carol, Catherine,
  Elizabeth, Margaret, Nancy, Susan, Sharon, Cynthia, Eunice, Beatrice, Naomi, Purity, Irene, Janet, Lilian, Winnie, Brenda, Halima, Zainab, Aisha,
  Kimani, Karanja, Macharia, Githinji, Mugo, Ndungu, Njuguna, Kinyua, Muthoni, Wairimu, Nyambura, Wangari, Waithera, Wangui, Shiko, Shiru, Njoki, Ouma,
  Onyango, Owino, Okoth, Oduor, Adhiambo, Awino, Anyango, Barasa, Simiyu, Wanjala, Nekesa, Mutuku, Kioko, Muli, Mumbua, Kilonzo, Korir, Rotich, Kibet,
  Kiptoo, Langat, Koech, Cheruiyot, Chepkoech, Jeptoo, Nyaboke, Kerubo, Kemunto, Mogaka, Murithi, Mwenda, Kendi, Gakii`);

/** The last word of a business's or a building's name. */
export const PREMISES =
  `lounge hotel centre center hills garden gardens grounds stadium church chapel academy clinic hospital market
  estate resort house hall primary secondary bank butchery stage club optical opticals stores supermarket chemist pharmacy mosque
  cathedral college university polytechnic apartments court complex building park hardware restaurant cafe inn villas heights
  junction roundabout farm studio garage library cyber dairy salon spa gym bakery
  industries motors agrovet grill bar pub`.split(/\s+/);

/** What stands before a person's name. */
export const TITLES =
  'dr mr mrs miss madam bishop pastor rev apostle evangelist sheikh coach chef mwalimu DJ MC'.split(' ');
