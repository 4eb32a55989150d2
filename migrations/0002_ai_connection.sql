CREATE TABLE "ai_connection" (
	"only_row" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"provider" text NOT NULL,
	"model" text NOT NULL,
	"address" text,
	"sealed_key" text,
	"languages" text[]
);
--> statement-breakpoint
ALTER TABLE "operators" ADD COLUMN "until_live" boolean DEFAULT false NOT NULL;