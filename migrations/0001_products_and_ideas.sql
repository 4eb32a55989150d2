CREATE TABLE "ai_connection" (
	"only_row" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"provider" text NOT NULL,
	"model" text NOT NULL,
	"address" text,
	"sealed_key" text,
	"languages" text[]
);
--> statement-breakpoint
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
CREATE TABLE "ideas" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"workspace_id" uuid NOT NULL,
	"run_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"topic_ids" uuid[] DEFAULT '{}' NOT NULL,
	"turn" integer DEFAULT 0 NOT NULL,
	"phase" text,
	"occasion" jsonb,
	"plan" jsonb,
	"poster" jsonb,
	"stated" jsonb,
	"delivered" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "topics" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"workspace_id" uuid NOT NULL,
	"run_id" uuid NOT NULL,
	"facts" jsonb NOT NULL,
	"media_ids" uuid[] DEFAULT '{}' NOT NULL,
	"product_id" uuid,
	"product_seen" jsonb,
	"made_product" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
DROP INDEX "generated_posts_run";--> statement-breakpoint
ALTER TABLE "generated_posts" ADD COLUMN "idea_id" uuid;--> statement-breakpoint
ALTER TABLE "generated_posts" ADD COLUMN "saved_with" uuid;--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "brief" jsonb;--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "idempotency_key" text;--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "topic_ids" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "fits_hours" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "operators" ADD COLUMN "until_live" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ideas" ADD CONSTRAINT "ideas_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ideas" ADD CONSTRAINT "ideas_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "topics" ADD CONSTRAINT "topics_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "topics" ADD CONSTRAINT "topics_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "topics" ADD CONSTRAINT "topics_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "products_workspace" ON "products" USING btree ("workspace_id","created_at");--> statement-breakpoint
CREATE INDEX "ideas_run" ON "ideas" USING btree ("run_id","position");--> statement-breakpoint
CREATE INDEX "topics_run" ON "topics" USING btree ("run_id");--> statement-breakpoint
CREATE INDEX "topics_product" ON "topics" USING btree ("product_id");--> statement-breakpoint
ALTER TABLE "generated_posts" ADD CONSTRAINT "generated_posts_idea_id_ideas_id_fk" FOREIGN KEY ("idea_id") REFERENCES "public"."ideas"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "generated_posts_idea" ON "generated_posts" USING btree ("idea_id");--> statement-breakpoint
CREATE UNIQUE INDEX "runs_idempotency" ON "runs" USING btree ("workspace_id","idempotency_key");--> statement-breakpoint
CREATE INDEX "generated_posts_run" ON "generated_posts" USING btree ("run_id","state");--> statement-breakpoint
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
END $$;--> statement-breakpoint
-- A stored run becomes a brief with a topic for each product that it speaks of, and each of its posts an idea of its own.
UPDATE runs SET brief = commission->'brief' || jsonb_build_object(
	'language', commission->'brand'->'language',
	'day', to_char(runs.created_at AT TIME ZONE workspaces.time_zone, 'YYYY-MM-DD'),
	'plan', 'custom', 'productIds', '[]'::jsonb, 'photos', '[]'::jsonb)
FROM workspaces WHERE workspaces.id = runs.workspace_id;--> statement-breakpoint
INSERT INTO topics (id, workspace_id, run_id, facts, media_ids)
SELECT product.id, runs.workspace_id, runs.id,
	jsonb_build_object(
		'kind', CASE WHEN is_asked AND brief->>'postType' = 'event' THEN 'event' WHEN is_news THEN 'notice' ELSE 'offer' END,
		'name', CASE WHEN is_news THEN '' ELSE regexp_replace(product.name, '^our ', '', 'i') END,
		'price', product.price, 'date', NULL, 'place', '', 'phone', '',
		'details', CASE WHEN is_asked AND NOT is_news THEN commission->'facts'->'details' ELSE '[]' END,
		'words', CASE WHEN is_asked THEN coalesce(nullif(brief->>'instruction', ''), CASE WHEN is_news THEN product.name ELSE '' END) ELSE '' END),
	ARRAY(SELECT jsonb_array_elements_text(pictures->'selectedMedia')::uuid)
FROM (
	SELECT run_id, idea->'product'->>'name' AS name, max(idea->'product'->>'price') AS price, min(id::text)::uuid AS id
	FROM generated_posts GROUP BY 1, 2
) AS product
JOIN runs ON runs.id = product.run_id,
	LATERAL (SELECT product.name = commission->'facts'->>'subject' AS is_asked) AS asked,
	LATERAL (SELECT is_asked AND commission->'facts'->>'subjectIsThing' = 'false' AS is_news) AS news;--> statement-breakpoint
UPDATE runs SET topic_ids = ARRAY(SELECT id FROM topics WHERE run_id = runs.id ORDER BY facts->>'words' DESC, facts->>'name');--> statement-breakpoint
INSERT INTO ideas (id, workspace_id, run_id, position, topic_ids, turn, phase, occasion, plan, poster, stated, delivered)
SELECT post.id, post.workspace_id, run_id,
	row_number() OVER (PARTITION BY run_id ORDER BY position, network) - 1,
	ARRAY[topic_id],
	row_number() OVER (PARTITION BY topic_id, network ORDER BY position) - 1,
	idea->>'phase', idea->'occasion',
	CASE WHEN is_written THEN jsonb_strip_nulls(jsonb_build_object(
		'angle', idea->'angle', 'gist', '', 'variant', idea->'variant', 'tone', idea->'tone', 'language', idea->'language')) END,
	CASE WHEN is_written THEN idea->'poster' END,
	CASE WHEN is_written THEN
		(SELECT jsonb_object_agg('brand.' || key, value) FROM jsonb_each(commission->'brand')
			WHERE key IN ('name', 'whatsapp', 'till', 'paybill', 'paybillAccount', 'place'))
		|| jsonb_build_object(topic_id || '.name', topics.facts->'name', topic_id || '.price', topics.facts->'price')
	END,
	is_written
FROM (
	SELECT *, (min(id::text) OVER (PARTITION BY run_id, idea->'product'->>'name'))::uuid AS topic_id,
		state IN ('written', 'dropped') AS is_written
	FROM generated_posts
) AS post
JOIN (SELECT id AS run_id, commission FROM runs) AS run USING (run_id)
JOIN (SELECT id AS topic_id, facts FROM topics) AS topics USING (topic_id);--> statement-breakpoint
UPDATE generated_posts SET idea_id = id;--> statement-breakpoint
ALTER TABLE "runs" ALTER COLUMN "brief" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "generated_posts" ALTER COLUMN "idea_id" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "generated_posts" DROP COLUMN "position";--> statement-breakpoint
ALTER TABLE "generated_posts" DROP COLUMN "idea";--> statement-breakpoint
ALTER TABLE "runs" DROP COLUMN "commission";
