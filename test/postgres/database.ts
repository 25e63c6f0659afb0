import pg from 'pg';
import { newCode } from '../db/samples.ts';

const adminUrl = process.env.TEST_DATABASE_URL;
if (!adminUrl) {
  throw new Error(
    'Set TEST_DATABASE_URL to a PostgreSQL URL whose user may create databases, or run `.ci/with-postgres npm run test:postgres`.',
  );
}

export const admin = new pg.Client(adminUrl);
export const name = `sietch_test_${newCode().toLowerCase()}`;
export const databaseUrl = Object.assign(new URL(adminUrl), { pathname: name }).href;

export async function createDatabase() {
  await admin.connect();
  await admin.query(`create database ${name}`);
}

export async function dropDatabase() {
  await admin.query(`drop database if exists ${name} with (force)`);
  await admin.end();
}
