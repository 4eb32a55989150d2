ALTER TABLE "invites" DROP CONSTRAINT "invites_tokenHash_unique";--> statement-breakpoint
CREATE UNIQUE INDEX "invites_token" ON "invites" USING btree ("token_hash","workspace_id");