DROP INDEX "outgoing_pushes_due";--> statement-breakpoint
DROP INDEX "outgoing_mail_due";--> statement-breakpoint
DROP INDEX "runs_due";--> statement-breakpoint
ALTER TABLE "runs" RENAME COLUMN "stands_in" TO "is_fallback";--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "writing" boolean DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE "runs" SET "writing" = true WHERE "due_at" IS NOT NULL;--> statement-breakpoint
ALTER TABLE "outgoing_pushes" DROP COLUMN "attempts";--> statement-breakpoint
ALTER TABLE "outgoing_pushes" DROP COLUMN "due_at";--> statement-breakpoint
ALTER TABLE "outgoing_mail" DROP COLUMN "attempts";--> statement-breakpoint
ALTER TABLE "outgoing_mail" DROP COLUMN "due_at";--> statement-breakpoint
ALTER TABLE "imports" DROP COLUMN "due_at";--> statement-breakpoint
ALTER TABLE "runs" DROP COLUMN "due_at";--> statement-breakpoint
ALTER TABLE "runs" DROP COLUMN "lease_id";
