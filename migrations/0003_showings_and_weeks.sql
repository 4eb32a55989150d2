CREATE TABLE "repeats" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"workspace_id" uuid NOT NULL,
	"post_id" uuid NOT NULL,
	"author_id" uuid,
	"rule" jsonb NOT NULL,
	"problem" text,
	"due_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "repeats_postId_unique" UNIQUE("post_id")
);
--> statement-breakpoint
CREATE TABLE "showings" (
	"post_id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"source_id" uuid NOT NULL,
	"cause" text NOT NULL,
	"slot_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "week_plans" (
	"workspace_id" uuid PRIMARY KEY NOT NULL,
	"author_id" uuid,
	"enabled" boolean NOT NULL,
	"posts_per_week" integer NOT NULL,
	"channel_ids" uuid[] DEFAULT '{}' NOT NULL,
	"drafted_until" date,
	"run_id" uuid,
	"last_run_id" uuid,
	"note" text,
	"owes_notice" boolean DEFAULT false NOT NULL,
	"due_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "repeats" ADD CONSTRAINT "repeats_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "repeats" ADD CONSTRAINT "repeats_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "repeats" ADD CONSTRAINT "repeats_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "showings" ADD CONSTRAINT "showings_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "showings" ADD CONSTRAINT "showings_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "showings" ADD CONSTRAINT "showings_source_id_posts_id_fk" FOREIGN KEY ("source_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "week_plans" ADD CONSTRAINT "week_plans_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "week_plans" ADD CONSTRAINT "week_plans_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "week_plans" ADD CONSTRAINT "week_plans_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."runs"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "week_plans" ADD CONSTRAINT "week_plans_last_run_id_runs_id_fk" FOREIGN KEY ("last_run_id") REFERENCES "public"."runs"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "repeats_workspace" ON "repeats" USING btree ("workspace_id");--> statement-breakpoint
CREATE INDEX "repeats_due" ON "repeats" USING btree ("due_at") WHERE "repeats"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "showings_source" ON "showings" USING btree ("source_id");--> statement-breakpoint
CREATE INDEX "showings_slot" ON "showings" USING btree ("workspace_id","slot_at");--> statement-breakpoint
CREATE INDEX "week_plans_due" ON "week_plans" USING btree ("due_at") WHERE "week_plans"."due_at" is not null;