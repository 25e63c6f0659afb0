CREATE TABLE "alert_channels" (
	"code" text NOT NULL,
	"name" text NOT NULL,
	"holder" text,
	"host" text NOT NULL,
	"address" text,
	"origin" text,
	"created_at" bigint NOT NULL,
	"seen_version" integer NOT NULL,
	"due_at" bigint,
	"leased_until" bigint NOT NULL,
	"memory" text,
	"last" text,
	CONSTRAINT "alert_channels_key" PRIMARY KEY("code","name")
);
--> statement-breakpoint
CREATE TABLE "push_keys" (
	"id" integer PRIMARY KEY NOT NULL,
	"public_key" text NOT NULL,
	"private_key" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "alert_channels" ADD CONSTRAINT "alert_channels_code_rooms_code_fk" FOREIGN KEY ("code") REFERENCES "public"."rooms"("code") ON DELETE cascade ON UPDATE no action;