CREATE TABLE "auto_answers" (
	"workspace_id" uuid PRIMARY KEY NOT NULL,
	"since" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "inbox_early_changes" (
	"workspace_id" uuid NOT NULL,
	"channel_id" uuid NOT NULL,
	"remote_hash" text NOT NULL,
	"change" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "inbox_early_changes_channel_id_remote_hash_pk" PRIMARY KEY("channel_id","remote_hash")
);
--> statement-breakpoint
CREATE TABLE "inbox_items" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"workspace_id" uuid NOT NULL,
	"channel_id" uuid NOT NULL,
	"network" text NOT NULL,
	"sandbox" boolean NOT NULL,
	"kind" text NOT NULL,
	"post_id" uuid,
	"delivery_id" uuid,
	"asks" text[] NOT NULL,
	"state" text NOT NULL,
	"urgency" smallint GENERATED ALWAYS AS (case when state <> 'open' then 0 when asks = '{}' then 1 else 2 end) STORED NOT NULL,
	"written_at" timestamp (3) with time zone NOT NULL,
	"answered_at" timestamp (3) with time zone,
	"gone" text,
	"remote_hash" text,
	"remote_id" text NOT NULL,
	"thread_id" text NOT NULL,
	"remote_post_id" text,
	"author_id" text,
	"author_name" text,
	"text" text NOT NULL,
	"attachment" text,
	"url" text,
	"refuses" text[] NOT NULL,
	"edited" boolean DEFAULT false NOT NULL,
	"hidden" boolean DEFAULT false NOT NULL,
	"liked" boolean DEFAULT false NOT NULL,
	"text_at" timestamp (3) with time zone NOT NULL,
	"flags_at" timestamp (3) with time zone NOT NULL,
	"answering_by" uuid,
	"answering_until" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "inbox_posts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"workspace_id" uuid NOT NULL,
	"channel_id" uuid NOT NULL,
	"remote_id" text NOT NULL,
	"text" text,
	"url" text,
	"picture_url" text,
	"thumbnail" text
);
--> statement-breakpoint
CREATE TABLE "inbox_readings" (
	"channel_id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"wanted" boolean NOT NULL,
	"since" timestamp (3) with time zone NOT NULL,
	"cursor" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"not_before" timestamp (3) with time zone,
	"leased_until" timestamp (3) with time zone,
	"failures" integer DEFAULT 0 NOT NULL,
	"no_access" boolean DEFAULT false NOT NULL,
	"problem" text,
	"read_at" timestamp (3) with time zone,
	"subscribed_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "inbox_replies" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"workspace_id" uuid NOT NULL,
	"channel_id" uuid NOT NULL,
	"item_id" uuid,
	"source" text NOT NULL,
	"author_id" uuid,
	"text" text NOT NULL,
	"private" boolean NOT NULL,
	"state" text NOT NULL,
	"problem" text,
	"remote_id" text,
	"thread_id" text NOT NULL,
	"answers" text,
	"deleted" boolean DEFAULT false NOT NULL,
	"idempotency_key" text,
	"once_key" text,
	"due_at" timestamp (3) with time zone,
	"lease_id" uuid,
	"attempts" integer DEFAULT 0 NOT NULL,
	"intent_at" timestamp (3) with time zone,
	"lookups" integer DEFAULT 0 NOT NULL,
	"written_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "users" ALTER COLUMN "mail_topics" SET DEFAULT '{"publishing","reminder","approval","billing","inbox"}';--> statement-breakpoint
ALTER TABLE "auto_answers" ADD CONSTRAINT "auto_answers_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_early_changes" ADD CONSTRAINT "inbox_early_changes_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_early_changes" ADD CONSTRAINT "inbox_early_changes_channel_id_channels_id_fk" FOREIGN KEY ("channel_id") REFERENCES "public"."channels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_items" ADD CONSTRAINT "inbox_items_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_items" ADD CONSTRAINT "inbox_items_channel_id_channels_id_fk" FOREIGN KEY ("channel_id") REFERENCES "public"."channels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_items" ADD CONSTRAINT "inbox_items_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "public"."posts"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_items" ADD CONSTRAINT "inbox_items_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_items" ADD CONSTRAINT "inbox_items_answering_by_users_id_fk" FOREIGN KEY ("answering_by") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_posts" ADD CONSTRAINT "inbox_posts_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_posts" ADD CONSTRAINT "inbox_posts_channel_id_channels_id_fk" FOREIGN KEY ("channel_id") REFERENCES "public"."channels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_readings" ADD CONSTRAINT "inbox_readings_channel_id_channels_id_fk" FOREIGN KEY ("channel_id") REFERENCES "public"."channels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_readings" ADD CONSTRAINT "inbox_readings_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_replies" ADD CONSTRAINT "inbox_replies_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_replies" ADD CONSTRAINT "inbox_replies_channel_id_channels_id_fk" FOREIGN KEY ("channel_id") REFERENCES "public"."channels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_replies" ADD CONSTRAINT "inbox_replies_item_id_inbox_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."inbox_items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_replies" ADD CONSTRAINT "inbox_replies_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "inbox_items_remote" ON "inbox_items" USING btree ("channel_id","remote_hash");--> statement-breakpoint
CREATE INDEX "inbox_items_list" ON "inbox_items" USING btree ("workspace_id","urgency","written_at","id") WHERE "inbox_items"."gone" is null;--> statement-breakpoint
CREATE INDEX "inbox_items_written" ON "inbox_items" USING btree ("workspace_id","written_at");--> statement-breakpoint
CREATE INDEX "inbox_items_thread" ON "inbox_items" USING btree ("channel_id","thread_id","written_at") WHERE "inbox_items"."gone" is null;--> statement-breakpoint
CREATE INDEX "inbox_items_remote_post" ON "inbox_items" USING btree ("channel_id","remote_post_id") WHERE "inbox_items"."remote_post_id" is not null;--> statement-breakpoint
CREATE INDEX "inbox_items_post" ON "inbox_items" USING btree ("post_id") WHERE "inbox_items"."post_id" is not null;--> statement-breakpoint
CREATE INDEX "inbox_items_delivery" ON "inbox_items" USING btree ("delivery_id") WHERE "inbox_items"."delivery_id" is not null;--> statement-breakpoint
CREATE INDEX "inbox_items_expiry" ON "inbox_items" USING btree ("network","written_at") WHERE "inbox_items"."remote_hash" is not null;--> statement-breakpoint
CREATE INDEX "inbox_items_answering" ON "inbox_items" USING btree ("answering_by") WHERE "inbox_items"."answering_by" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "inbox_posts_remote" ON "inbox_posts" USING btree ("channel_id","remote_id");--> statement-breakpoint
CREATE INDEX "inbox_readings_due" ON "inbox_readings" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "inbox_replies_item" ON "inbox_replies" USING btree ("item_id");--> statement-breakpoint
CREATE INDEX "inbox_replies_thread" ON "inbox_replies" USING btree ("channel_id","thread_id");--> statement-breakpoint
CREATE INDEX "inbox_replies_written" ON "inbox_replies" USING btree ("workspace_id","written_at");--> statement-breakpoint
CREATE INDEX "inbox_replies_due" ON "inbox_replies" USING btree ("due_at") WHERE "inbox_replies"."due_at" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "inbox_replies_remote" ON "inbox_replies" USING btree ("channel_id","remote_id");--> statement-breakpoint
CREATE UNIQUE INDEX "inbox_replies_idempotency" ON "inbox_replies" USING btree ("workspace_id","idempotency_key");--> statement-breakpoint
CREATE UNIQUE INDEX "inbox_replies_once" ON "inbox_replies" USING btree ("once_key");--> statement-breakpoint
UPDATE "users" SET "mail_topics" = array_append("mail_topics", 'inbox') WHERE 'publishing' = any("mail_topics");
