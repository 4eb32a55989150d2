CREATE TABLE "fact_changes" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"workspace_id" uuid NOT NULL,
	"before" jsonb NOT NULL,
	"after" jsonb NOT NULL,
	"posts" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "deliveries" ADD COLUMN "stated" jsonb;--> statement-breakpoint
ALTER TABLE "post_media" ADD COLUMN "poster_words" jsonb;--> statement-breakpoint
ALTER TABLE "generated_posts" ADD COLUMN "written_for" text;--> statement-breakpoint
ALTER TABLE "generated_posts" ADD COLUMN "agreed_text" text;--> statement-breakpoint
ALTER TABLE "ideas" ADD COLUMN "shift" jsonb;--> statement-breakpoint
ALTER TABLE "fact_changes" ADD CONSTRAINT "fact_changes_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "fact_changes_workspace" ON "fact_changes" USING btree ("workspace_id");--> statement-breakpoint
CREATE INDEX "post_media_redraws" ON "post_media" USING btree ("post_id") WHERE "post_media"."poster_words" is not null;