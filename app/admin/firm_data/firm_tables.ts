import type { Client } from 'pg'
import { hasColumn, tablesIn, type Table } from '../backup/catalogue.js'

/** A firm's tables are those with `firm_id`, so a new one is exported and erased without being named here. */
export async function firmTables(client: Client): Promise<Table[]> {
  return (await tablesIn(client, 'public')).filter((table) => hasColumn(table, 'firm_id'))
}
