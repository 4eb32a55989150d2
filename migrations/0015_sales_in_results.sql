ALTER TABLE "post_figures" ADD COLUMN "product_ids" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "monthly_reports" ADD COLUMN "shows_sales" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "report_links" ADD COLUMN "shows_sales" boolean DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE "post_figures" SET "product_ids" = array(
	SELECT DISTINCT ("named" ->> 'id')::uuid
	FROM jsonb_array_elements(("stated" -> 'products') || ("stated" -> 'offers')) "named"
	WHERE "named" ->> 'id' IN (SELECT "id"::text FROM "products" WHERE "products"."workspace_id" = "deliveries"."workspace_id")
)
FROM "deliveries"
WHERE "deliveries"."id" = "post_figures"."delivery_id" AND "stated" IS NOT NULL;
