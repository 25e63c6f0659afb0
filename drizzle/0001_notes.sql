CREATE TABLE "notes" (
	"code" text NOT NULL,
	"seat" integer NOT NULL,
	"revision" integer NOT NULL,
	"text" text NOT NULL,
	CONSTRAINT "notes_key" PRIMARY KEY("code","seat")
);
--> statement-breakpoint
ALTER TABLE "notes" ADD CONSTRAINT "notes_code_rooms_code_fk" FOREIGN KEY ("code") REFERENCES "public"."rooms"("code") ON DELETE cascade ON UPDATE no action;