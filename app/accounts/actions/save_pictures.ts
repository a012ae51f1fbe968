import db from '@adonisjs/lucid/services/db'
import {
  deleteStoredFile,
  firmFolder,
  fitPicture,
  storeFile,
  type StoredFile,
  type Upload,
} from '#shared/index'
import type { Actor } from '../domain/actor.js'
import { pictureUrl } from '../domain/pictures.js'
import { authorize } from '../policies/authorize.js'

type Place = { table: string; id: string; column: string }

async function replace(
  { table, id, column }: Place,
  file: StoredFile | null,
  also: object = {},
): Promise<void> {
  const old = await db.transaction(async (trx): Promise<StoredFile | null> => {
    const row = await trx.from(table).where({ id }).select(column).forUpdate().firstOrFail()
    await trx
      .from(table)
      .where({ id })
      .update({ [column]: file && JSON.stringify(file), ...also })
    return row[column]
  })
  if (old) await deleteStoredFile(old)
}

/** Null takes the photo away. */
export async function savePhoto({ userId }: Actor, upload: Upload | null): Promise<void> {
  const file =
    upload && (await storeFile(`users/${userId}/photo`, await fitPicture(upload, 192, 'cover')))
  const profile_image_url = file && pictureUrl(`/members/${userId}/photo`, file)
  await replace({ table: 'users', id: userId, column: 'photo' }, file, { profile_image_url })
}

export async function saveLogo(actor: Actor, upload: Upload | null): Promise<void> {
  await authorize(actor, 'administer')
  const file =
    upload &&
    (await storeFile(`${firmFolder(actor.firmId)}/logo`, await fitPicture(upload, 800, 'inside')))
  await replace({ table: 'firms', id: actor.firmId, column: 'logo' }, file)
}
