CREATE TABLE "link_taps" (
	"link_id" uuid NOT NULL,
	"workspace_id" uuid NOT NULL,
	"day" date NOT NULL,
	"taps" integer NOT NULL,
	CONSTRAINT "link_taps_link_id_day_pk" PRIMARY KEY("link_id","day")
);
--> statement-breakpoint
CREATE TABLE "order_links" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"workspace_id" uuid NOT NULL,
	"code" text NOT NULL,
	"reference" text NOT NULL,
	"subject" text NOT NULL,
	"opens" text NOT NULL,
	"post_id" uuid,
	"channel_id" uuid,
	"network" text,
	"product_id" uuid,
	"product_name" text,
	"on_shop_page" boolean DEFAULT false NOT NULL,
	"sandbox" boolean NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "order_links_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "sales" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"workspace_id" uuid NOT NULL,
	"post_id" uuid,
	"channel_id" uuid,
	"network" text,
	"product_id" uuid,
	"product_name" text,
	"on_shop_page" boolean DEFAULT false NOT NULL,
	"sandbox" boolean NOT NULL,
	"reference" text,
	"inbox_item_id" uuid,
	"quantity" integer NOT NULL,
	"amount" numeric(12, 2) NOT NULL,
	"day" date NOT NULL,
	"author_id" uuid,
	"idempotency_key" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "shops" (
	"workspace_id" uuid PRIMARY KEY NOT NULL,
	"address" text,
	"published" boolean DEFAULT false NOT NULL,
	"website" text DEFAULT '' NOT NULL,
	CONSTRAINT "shops_address_unique" UNIQUE("address")
);
--> statement-breakpoint
ALTER TABLE "deliveries" ADD COLUMN "order_line" text;--> statement-breakpoint
ALTER TABLE "link_taps" ADD CONSTRAINT "link_taps_link_id_order_links_id_fk" FOREIGN KEY ("link_id") REFERENCES "public"."order_links"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_links" ADD CONSTRAINT "order_links_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sales" ADD CONSTRAINT "sales_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sales" ADD CONSTRAINT "sales_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shops" ADD CONSTRAINT "shops_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "link_taps_day" ON "link_taps" USING btree ("workspace_id","day");--> statement-breakpoint
CREATE UNIQUE INDEX "order_links_reference" ON "order_links" USING btree ("workspace_id","reference");--> statement-breakpoint
CREATE UNIQUE INDEX "order_links_subject" ON "order_links" USING btree ("workspace_id","subject");--> statement-breakpoint
CREATE INDEX "order_links_post" ON "order_links" USING btree ("post_id") WHERE "order_links"."post_id" is not null;--> statement-breakpoint
CREATE INDEX "sales_day" ON "sales" USING btree ("workspace_id","day","created_at");--> statement-breakpoint
CREATE INDEX "sales_post" ON "sales" USING btree ("post_id") WHERE "sales"."post_id" is not null;--> statement-breakpoint
CREATE INDEX "sales_inbox_item" ON "sales" USING btree ("inbox_item_id") WHERE "sales"."inbox_item_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "sales_idempotency" ON "sales" USING btree ("workspace_id","idempotency_key");