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
  Lang'ata, Parklands, Ngara, Pangani, Eastleigh, Gikomba, Kariobangi, Dandora, Kayole, Komarock, Umoja, Donholm,
  Buruburu, Buru Buru, Embakasi, Utawala, Ruai, Kamulu, Joska, Njiru, Kasarani, Mwiki, Roysambu, Zimmerman, Githurai,
  Kahawa West, Kahawa Wendani, Kahawa Sukari, Wendani, Kangemi, Kawangware, Kibera, Kibra, Dagoretti, Uthiru, Kinoo,
  Kabete, Wangige, Runda, Gigiri, Muthaiga, Hurlingham, Upper Hill, Upperhill, South B, South C, Imara Daima, Madaraka,
  Mathare, Huruma, Kamukunji, Muthurwa, Toi, Kiamaiko, Adams Arcade, Thindigua, Kamakis, Membley, Tassia, Nyayo, Industrial Area,
  Nyali, Bamburi, Likoni, Changamwe, Kisauni, Kongowea, Tudor, Shanzu, Majengo, Marikiti, Kondele, Milimani, Mamboleo,
  Manyatta, Nyalenda, Kibuye, Dunga, Ahero, Maseno, Lanet, Langas, Kapsoya, Elgon View, Kanduyi, Makongeni, Makutano,
  Rongo, Awendo, Oyugis, Kilgoris, Litein, Sotik, Kimilili, Malaba, Luanda, Chavakali, Namanga, Kagio, Karura, Kitisuru,
  Maasai Mara, Masai Mara, Amboseli, Tsavo, Longonot, Mt Kenya, Hells Gate, Kenya, Uganda, Tanzania, Zanzibar, Kampala,
  Arusha, Dubai, China, Japan, Oginga Odinga, Tom Mboya, Ronald Ngala, Moi, Kenyatta, Kimathi, Luthuli, Waiyaki, Jogoo Road,
  River Road, CBD`);

export const PROPER_NAMES =
  list(`M-Pesa, WhatsApp, Facebook, Instagram, TikTok, YouTube, Google, Safaricom, Airtel,
  iPhone, iPad, MacBook, Samsung, Tecno, Infinix, Oppo, Redmi, Xiaomi, Nokia, Huawei, Itel, Lenovo, Dell, HP, EliteBook,
  ProBook, ThinkPad, Sony, LG, Hisense, TCL, Vitron, Ramtons, JBL, Toyota, Nissan, Mazda, Subaru, Honda, Isuzu, Probox,
  Vitz, Demio, Axio, Fielder, Premio, Bajaj, TVs, Zoom, Mastercard, Nike, Adidas, Puma, Friesian, Ayrshire, Hass, Wi-Fi, CCTV, TV, DSTV, SSD,
  HDD, USB, LED, UK, USA, CV, CVs, DM, SMS, SHA, SHIF, NHIF, NSSF, KRA, NTSA, KCSE, KCPE, KPSEA, CBC, TSC, KPLC, HELB, AGM,
  PCEA, ACK, AIC, SDA, ICT, DJ, MC, VIP, VVIP, BP, HIV, PS4, PS5, SGR, JKIA, JKUAT, CPA, PDL, QuickBooks, Oraimo, KCB, ECD, FIFA, Airbnb, DAP, DSQ, VAT, ID, RSVP, XL, XXL, PP1, PP2, JSS, eCitizen, iTax,
  Christmas, Easter, Ramadan, Eid, Krismasi, Valentine's, God, Mungu, Jesus, Kenyan, English, Kiswahili, Swahili, French,
  German, Arsenal, Chelsea, Liverpool, Isaiah, Kamau, Mwangi, Njoroge, Kariuki, Maina, Wanjiku, Wanjiru, Njeri, Wambui,
  Otieno, Ochieng, Odhiambo, Omondi, Akinyi, Achieng, Atieno, Wafula, Wekesa, Nafula, Mutua, Mutiso, Musyoka, Mwende,
  Kiprop, Kipchoge, Chebet, Cherono, Moraa, Amina, Fatuma, Hassan, Mary, Jane, John, Peter, James, Kevin, Brian, Ann, Lucy`);
