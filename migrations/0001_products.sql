CREATE TABLE "products" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"workspace_id" uuid NOT NULL,
	"name" text NOT NULL,
	"price" text DEFAULT '' NOT NULL,
	"details" text DEFAULT '' NOT NULL,
	"media_ids" uuid[] DEFAULT '{}' NOT NULL,
	"sold_out" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "products_workspace" ON "products" USING btree ("workspace_id","created_at");--> statement-breakpoint
-- The products of brand profiles become rows. A name that was listed twice is kept once, unless its prices differ: then the later one is numbered.
DO $$
DECLARE
	listed record;
	twin record;
	free_name text;
	copies integer;
BEGIN
	FOR listed IN
		SELECT workspace_id, item->>'name' AS name, coalesce(item->>'price', '') AS price,
			updated_at + place * interval '1 millisecond' AS created_at
		FROM brand_profiles, jsonb_array_elements(profile->'products') WITH ORDINALITY AS list(item, place)
		ORDER BY workspace_id, place
	LOOP
		free_name := listed.name;
		copies := 1;
		LOOP
			SELECT id, price INTO twin FROM products
			WHERE workspace_id = listed.workspace_id
				AND regexp_replace(lower(name), '\s', '', 'g') = regexp_replace(lower(free_name), '\s', '', 'g');
			IF NOT FOUND THEN
				INSERT INTO products (workspace_id, name, price, created_at)
				VALUES (listed.workspace_id, free_name, listed.price, listed.created_at);
				EXIT;
			END IF;
			EXIT WHEN listed.price IN ('', twin.price);
			IF twin.price = '' AND copies = 1 THEN
				UPDATE products SET price = listed.price WHERE id = twin.id;
				EXIT;
			END IF;
			copies := copies + 1;
			free_name := left(listed.name, 75) || ' (' || copies || ')';
		END LOOP;
	END LOOP;
	UPDATE brand_profiles SET profile = profile - 'products';
END $$;
