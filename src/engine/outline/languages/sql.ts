import type { Language } from '../language.ts'
import { scanSql } from '../scanners/sql.ts'

export const sql: Language = {
  name: 'sql',
  extensions: ['sql', 'ddl', 'psql', 'pgsql'],
  aliases: ['sql-ddl', 'sql ddl', 'postgres', 'postgresql', 'plpgsql', 'mysql', 'sqlite', 'tsql', 'plsql'],
  telltales: [
    /^(?:create|alter|drop)(?: \w+){0,3} (?:table|view|index|function|procedure|trigger|type|schema|sequence|extension)\b/i,
    /^insert into\b/i,
  ],
  reader: scanSql,
}
