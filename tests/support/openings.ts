import db from '@adonisjs/lucid/services/db'

/*
 * What the screens hide until it is asked for. A step presses the first control of that role and name,
 * and then there must be a dialog with that `title`, or else a chosen tab or chip.
 */
const dialog = (name, title = name, ...inside) => ({ role: 'button', name, title, inside })
const tab = (name) => ({ role: 'tab', name })
const chip = (name) => ({ role: 'radio', name })
/** Opens every `<details>` that is in sight. */
const unfold = { unfolds: true }

/** The steps to take on the demo firm, by address. None of them saves anything. */
export async function openingsOf(firmId) {
  const first = (table, where = {}) =>
    db
      .from(table)
      .where({ firm_id: firmId, ...where })
      .orderByRaw('1')
      .firstOrFail()
  const idOf = async (...which) => (await first(...which)).id
  const paper = (title) => idOf('documents', { title })
  const [pleading, order] = [await paper('Written statement'), await paper('Order sheet')]

  return {
    '/': [
      dialog('Add New Case'),
      dialog(
        'Add Client',
        'Add New Client',
        tab('Inquiry Details'),
        tab('Billing Setup'),
        tab('Additional Info'),
      ),
    ],
    '/undated': [dialog(/^Next date for/, 'Note the date', chip('Disposed'))],
    [`/cases/${await idOf('cases', { case_type: 'Criminal', status: 'active', archived_at: null })}`]:
      [
        dialog(/the FIR$/, 'FIR and charges'),
        dialog('Connect', 'Connect a matter'),
        dialog('Restrict', 'Who can see this case', chip('Named members only')),
        dialog('Add task', 'Add a task'),
        dialog('Start a procedure'),
        dialog('Upload', 'Upload documents'),
      ],
    [`/cases/${(await first('recoveries')).case_id}`]: [
      dialog('Record a recovery'),
      dialog('Ask for a paper'),
    ],
    [`/clients/${(await first('portal_messages')).client_id}`]: [
      dialog(/^(Record consent|Stop): /, /dates by/),
      dialog('Send a new link', 'Send a sign-in link'),
      dialog('Revoke access', 'Revoke this client’s access?'),
      chip('Invoices'),
      dialog('New invoice'),
      dialog('Opening balance'),
      chip('Payments'),
      chip('Time'),
      dialog('Add time'),
      chip('Expenses'),
      chip('Retainers'),
      dialog('New retainer'),
      chip('Fees'),
      dialog(/ fees$/, 'Agreed fees'),
      dialog('New quotation'),
      dialog('Tax details'),
    ],
    '/import/unassigned': [
      { role: 'button', name: 'Select all' },
      dialog('Assign client or advocate', /./),
    ],

    '/billing': [dialog('Start the timer'), dialog('Add a fee'), dialog('Add an expense')],
    '/billing/payments': [
      dialog(/^Refund from/, 'Refund an advance'),
      dialog(/bounced or mistaken$/, /^Reverse/),
    ],
    [`/billing/invoices/${await idOf('invoices', { status: 'draft' })}`]: [
      dialog('Edit', 'Edit the draft'),
      dialog('Issue', 'Issue this invoice?'),
    ],
    [`/billing/invoices/${await idOf('invoices', { status: 'issued', kind: 'invoice' })}`]: [
      dialog('Mail', /^Mail /),
      dialog('Credit note'),
    ],
    [`/billing/invoices/${await idOf('invoices', { kind: 'opening' })}`]: [
      dialog('Write off'),
      dialog('Record a payment'),
    ],
    [`/billing/retainers/${await idOf('retainers')}`]: [
      dialog('Edit', 'Edit the terms'),
      dialog('New entry'),
    ],

    [`/documents/${pleading}`]: [
      dialog('Details', 'Document details'),
      dialog('Review', /^Review version/),
      dialog('Send', 'Send to a colleague'),
    ],
    [`/documents/${pleading}/versions`]: [
      dialog('Upload a version'),
      dialog('List them', /^Changes in version/),
      tab(/^Comments/),
      dialog('Reply'),
    ],
    [`/document-processor/${order}`]: [dialog('Read again', 'Read it again')],
    [`/document-analysis/${(await first('document_analysis_reports')).document_id}`]: [
      dialog(/^Correct /),
      dialog(/^Page \d+$/),
      unfold,
    ],
    '/enhanced-analyzer': [dialog('Review a contract')],
    [`/enhanced-analyzer/contracts/${await idOf('contract_analysis_history')}`]: [
      dialog('Tags and sharing'),
      unfold,
    ],
    '/case-assessment': [dialog('New assessment')],
    [`/case-assessment/${await idOf('case_assessments')}`]: [
      tab('Dates'),
      tab(/^Questions/),
      dialog(/^Add a note: /, /\?$/),
      tab('Merits'),
      tab('Plan'),
      dialog('Edit assumptions', 'Assumptions'),
      tab('Guide'),
    ],

    '/court-forms/affidavit': [dialog('Ask a client', 'Ask a client to fill it in')],
    '/form-management': [dialog('New form', 'New form', chip('Upload a Word file'))],
    '/form-management/links': [dialog('Send', 'Send this link')],
    [`/form-management/templates/${await idOf('document_templates')}`]: [
      unfold,
      dialog('Add a field', 'New field'),
    ],
    [`/form-management/bulk/${await idOf('bulk_runs')}`]: [
      dialog('Add tracking', 'Tracking numbers and delivery'),
      dialog('Track deadlines', 'Track each notice’s deadline'),
    ],
    '/ai-drafting/clauses': [dialog('New clause')],
    [`/complete-procedure/${await idOf('procedure_runs')}`]: [
      dialog(
        'Change: Establish the day of service',
        'Establish the day of service',
        chip('Not needed'),
      ),
      unfold,
    ],

    '/research/bookmarks': [dialog('Edit bookmark', 'Bookmark')],
    [`/contextual-research/sessions/${await idOf('research_sessions')}`]: [
      dialog('Search again'),
      dialog('Edit', 'Name and notes'),
      dialog('Write a note', /./),
    ],
    '/bns-mapping/BNS/106': [dialog('Review or correct', 'Review for your firm')],
    '/court-directory/courts/sci': [dialog('Add', 'Add a contact')],
    '/court-directory/holidays': [dialog('Import', 'Import holidays'), dialog('Add a holiday')],

    '/settings/team': [
      dialog(/^Change role of/, /^Role of/),
      dialog(/^Remove /),
      dialog('Invite', 'Invite a colleague'),
    ],
    '/settings/security': [dialog('Set up', 'Set up an authenticator app')],
    '/settings/data': [dialog('Erase the firm…', 'Erase this firm?')],
    '/support': [dialog('New ticket')],
  }
}
