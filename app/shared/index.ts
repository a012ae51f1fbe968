export { containing } from './database/containing.js'
export { countOf, pageOf, type Query } from './database/query.js'
export { newId, Row } from './database/row.js'
export {
  inTransaction,
  lockUntilCommit,
  violates,
  type Transaction,
} from './database/transaction.js'
export { withoutData } from './database/without_data.js'
export { isLoopback } from './http/is_loopback.js'
export { listed, type Listed } from './http/list_page.js'
export { page, type Page } from './http/page.js'
export { handling, LONG_WORK, type Job, type JobEvent } from './queue/job.js'
export { afterFault } from './queue/after_fault.js'
export { failedJobs, type FailedJob } from './queue/failed_jobs.js'
export { liveWorkers, longestWait } from './queue/live_workers.js'
export { enqueue, installQueues, requeue, startWorker } from './queue/queue.js'
export { RateLimit } from './rate_limit.js'
export { adoptKey, KEY_ADVICE, keyAgrees } from './running/app_key.js'
export { joinInstallation } from './running/join_installation.js'
export { isWaitedOut, outageOf, type Outage } from './running/outage.js'
export { DRAIN_MS, stopGracefully } from './running/stop_gracefully.js'
export { mustWindUp, workInHand } from './running/work_in_hand.js'
export { allMatches, bestMatches } from './search/matching.js'
export {
  mayBeSameName,
  nameWords,
  sameNameQuery,
  soleWordIdentifiers,
  soundAlike,
} from './search/names.js'
export { soundKeys } from './search/sound.js'
export {
  identifierTerm,
  orTerm,
  searchTerms,
  searchVector,
  soundingLike,
  wordsOf,
  type SearchTerms,
} from './search/terms.js'
export { hashToken, newToken } from './secret_token.js'
export { decodeText } from './table/decode_text.js'
export { TABLE_LIMITS, tooLarge, tooManyRows } from './domain/table/limits.js'
export { readSheets, type TableFile } from './table/read_sheets.js'
export { readTables } from './table/read_tables.js'
export {
  sheetOf,
  writeWorkbook,
  writeXlsx,
  type WrittenColumn,
  type WrittenSheet,
} from './table/write_xlsx.js'
export { eachInSlices } from './table/in_slices.js'
export { insertRows, replanAfterGrowth, updateRows, type BulkRow } from './database/bulk.js'
export { sendWorkbook, uploadedTable } from './http/table_upload.js'
export { readUpload, readUploads } from './storage/read_upload.js'
export { fitPicture } from './storage/fit_picture.js'
export { namedAs, receiveUpload, type Upload } from './storage/receive_upload.js'
export { sendAsFile, sendDownload, sendStoredFile } from './storage/send_stored_file.js'
export {
  deleteFileJob,
  deleteStoredFile,
  deleteStoredFolder,
  firmFolder,
  isMissingFile,
  openStoredFile,
  storeFile,
  storeFromDisk,
  type StoredFile,
} from './storage/stored_files.js'
export {
  holdStoredFiles,
  postponeDeletion,
  runPostponedDeletions,
} from './storage/postponed_deletions.js'
export { allStoredKeys, openIfStored, putUnderKey, takeBackKey } from './storage/whole_store.js'
export { deliverMailJob, mailCourier } from './mail/courier.js'
export {
  renderLetter,
  type Letter,
  type LetterBlock,
  type LetterRow,
  type MailContent,
} from './mail/letter.js'
export {
  MAIL_STATUSES,
  mailProblem,
  readOutbox,
  retryFailedMail,
  type OutboxMail,
} from './mail/outbox.js'
export { queueMail } from './mail/queue_mail.js'
export { sendMail } from './mail/send_mail.js'
export { readScan, type PageResult } from './pages/read_scan.js'
export type { ScanFile } from './pages/scan_file.js'
export { scratchFolder, type ScratchFolder } from './storage/scratch_folder.js'
export { ProcessPool, TaskLost } from './threads/process_pool.js'
export { readPages } from './pages/read_pages.js'
