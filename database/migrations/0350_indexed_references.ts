import { BaseSchema } from '@adonisjs/lucid/schema'

const REFERENCES = {
  alerts: ['case_id'],
  bulk_records: ['case_id'],
  case_assessments: ['client_id'],
  client_form_submissions: ['case_id', 'client_id', 'document_id'],
  document_comments: ['version_id', 'parent_comment_id'],
  document_comparisons: ['target_version_id'],
  document_drafts: ['base_version_id'],
  document_merges: ['base_version_id', 'target_version_id'],
  fee_agreements: ['case_id'],
  form_attachments: ['submission_id'],
  form_notifications: ['bulk_run_id'],
  invoice_items: ['case_id'],
  invoices: ['case_id'],
  payments: ['case_id'],
  portal_documents: ['case_id'],
  portal_forms: ['form_id'],
  quotations: ['case_id'],
  research_queries: ['task_id'],
  retainers: ['case_id'],
  shared_forms: ['case_id'],
  work_items: ['client_id'],
}

/** Without these, deleting a row scans each table that refers to it, and erasing a firm takes the square of its size. */
export default class extends BaseSchema {
  async up(): Promise<void> {
    for (const [table, columns] of Object.entries(REFERENCES))
      for (const column of columns)
        this.schema.raw(`create index on ${table} (${column}) where ${column} is not null`)
  }
}
