export interface ShopProduct {
  id: string;
  name: string;
  details: string;
  price: string;
  /** While an offer runs: the usual price, which may be empty, and the offer's last day. */
  offer: { usual: string; until: string } | null;
  soldOut: boolean;
  pictureUrl: string | undefined;
  orderUrl: string | undefined;
}

/** All that one page of a shop shows. */
export interface ShopPage {
  name: string;
  sells: string;
  place: string;
  whatsapp: string;
  payment: string;
  colour: string | undefined;
  logoUrl: string | undefined;
  url: string;
  sharingImageUrl: string | undefined;
  opens: 'whatsapp' | 'website';
  /** The order link that names no product. */
  chatUrl: string | undefined;
  products: ShopProduct[];
  /** Absent where all the products fit on one page. */
  search: { words: string; from: string | null; allUrl: string } | undefined;
  paging: { page: number; of: number; previousUrl: string | undefined; nextUrl: string | undefined };
}

/** Each returns a whole document. */
export interface ShopPages {
  drawShop: (shop: ShopPage) => string;
  drawShopMessage: (title: string, text: string) => string;
}
