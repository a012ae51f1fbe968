import { args } from '@adonisjs/core/ace'
import type { WrittenBackup } from '#admin/backup/write_backup'
import { ReportingCommand } from '#shared/console/reporting_command'
import { sizeInWords } from '#shared/domain/file_size'
import { counted } from '#shared/domain/plural'

export default class BackupCreate extends ReportingCommand<WrittenBackup> {
  static commandName = 'backup:create'
  static description = 'Write the database, files, keys and settings to one file, while Munshi runs'

  @args.string({ description: 'The file to write, such as munshi.zip' })
  declare file: string

  protected async perform(): Promise<WrittenBackup> {
    // An exit, unlike a signal's own ending, takes the unfinished file away.
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))
    const { createBackup } = await import('#admin/actions/create_backup')
    return createBackup(this.file, 'command')
  }

  protected describe({ file, bytes, rows, files }: WrittenBackup): string {
    return `Wrote ${counted(rows, 'row')} and ${counted(files, 'file')} to ${file} (${sizeInWords(bytes)}). It holds every firm’s records and the keys, unencrypted.`
  }
}
