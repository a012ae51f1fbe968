import type { HttpContext } from '@adonisjs/core/http'
import * as v from 'valibot'
import { validate } from '#shared/domain/validate'
import { sendDownload, sendStoredFile } from '#shared/index'
import { choice, id, optionalId } from '#shared/schemas/fields'
import { redline } from '../actions/compare_versions.js'
import { noteDownloaded } from '../actions/note_use.js'
import { exportDocument } from '../queries/export_document.js'
import { pictureOf } from '../queries/pages.js'
import { originalOf } from '../queries/versions.js'
import { storedDocument } from '../queries/visible_documents.js'
import { EXPORTS } from '../schemas/document.js'

const version = optionalId('a version')

export default class FilesController {
  async original(ctx: HttpContext): Promise<void> {
    const document = await storedDocument(ctx.actor, ctx.params.id)
    await sendStoredFile(
      ctx,
      await originalOf(document, validate(version, ctx.request.qs().version)),
      { download: true },
    )
    await noteDownloaded(ctx.actor, document.id)
  }

  async export(ctx: HttpContext): Promise<void> {
    const document = await storedDocument(ctx.actor, ctx.params.id)
    const asked = validate(
      v.object({ format: choice('Format', EXPORTS, 'pdf'), version }),
      ctx.request.qs(),
    )
    sendDownload(ctx, await exportDocument(document, asked.format, asked.version))
    await noteDownloaded(ctx.actor, document.id)
  }

  async redline(ctx: HttpContext): Promise<void> {
    const document = await storedDocument(ctx.actor, ctx.params.id)
    const { from, to, format } = validate(
      v.object({
        from: id,
        to: id,
        format: choice('Format', { pdf: 'PDF', docx: 'Word' }, 'docx'),
      }),
      ctx.request.qs(),
    )
    sendDownload(ctx, await redline(ctx.actor, document, from, to, format))
  }

  async picture(ctx: HttpContext): Promise<void> {
    await sendStoredFile(
      ctx,
      await pictureOf(await storedDocument(ctx.actor, ctx.params.id), ctx.params.page),
    )
  }
}
