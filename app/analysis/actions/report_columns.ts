import db from '@adonisjs/lucid/services/db'
import { openChecksOf, risksOf, scoresOf, type Report } from '../domain/report.js'

export function columnsOf(report: Report): object {
  const score = Object.fromEntries(
    scoresOf(report.checks).map(({ name, percent }) => [name, percent]),
  )
  const risks = risksOf(report.checks)
  const stamp = report.checks
    .filter(({ id }) => id.startsWith('stamp'))
    .map(({ outcome }) => outcome)
  return {
    findings: JSON.stringify(report),
    version: db.knexRawQuery('version + 1'),
    analysed_at: new Date(),
    analysis_type: report.kind.value,
    executive_summary: report.summary,
    completeness_score: score.completeness,
    procedural_compliance_score: score.compliance,
    confidence_score: score.confidence,
    readability_score: score.readability,
    authenticity_score: score.authenticity,
    evidence_quality_score: score.evidence,
    stamp_compliance_status:
      (['failed', 'unknown', 'passed'] as const).find((worst) => stamp.includes(worst)) ?? null,
    registration_required: report.registrationRequired,
    limitation_period_status: report.limitation?.standing ?? null,
    risk_factors: JSON.stringify(
      risks.map(({ id, detail, grave }) => ({ check: id, detail, grave })),
    ),
    recommendations: JSON.stringify(
      [...risks, ...openChecksOf(report.checks)].map(({ fix }) => fix),
    ),
  }
}
