export { setCaseArchived } from './actions/archive_case.js'
export {
  addComputedTasks,
  removeComputedTasks,
  reviseComputedTasks,
} from './actions/computed_tasks.js'
export { handOverWork, type HandedOver } from './actions/hand_over.js'
export { addTask } from './actions/keep_tasks.js'
export { noteOutcome } from './actions/note_outcome.js'
export { recordEvent } from './actions/record_event.js'
export { createCase } from './actions/save_case.js'
export { compactTalliesJob } from './jobs/compact_tallies.js'
export { hearingNoted } from './jobs/hearing_noted.js'
export { caseMembers, requireAccess } from './queries/case_access.js'
export { ownerOfWork, whoToTell } from './queries/who_to_tell.js'
export { caseFile, type CaseFile } from './queries/case_file.js'
export {
  caseList,
  casesOfClients,
  recentCases,
  searchCases,
  undatedCases,
} from './queries/case_list.js'
export { asCaseRows, type CaseRow } from './queries/case_rows.js'
export { causeList, type BoardRow, type CauseList } from './queries/cause_list.js'
export { diaryCounts, listedDays, type ListedDay } from './queries/diary_counts.js'
export { findCase, type CaseDetails } from './queries/find_case.js'
export { concerning, listedBetween } from './queries/listings.js'
export { deadlinesBetween, tasksDue, tasksToTell, type DueTask } from './queries/open_tasks.js'
export { hiddenCases, lockCaseOf, lockCases, visibleCases } from './queries/visible_cases.js'
export { caseSearchTerms, caseSearchVector } from './search.js'
export { importFile } from './actions/import_file.js'
export { compactTallies } from './actions/compact_tallies.js'
export { caseFir, type CaseFir } from './queries/case_fir.js'
