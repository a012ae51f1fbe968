import type { ComponentProps, ReactElement } from 'react'

type Props = Pick<ComponentProps<'input'>, 'ref' | 'name' | 'accept' | 'multiple'> & {
  /** Opens a phone's camera. */
  camera?: boolean
  /** Not called when nothing is chosen. */
  onFiles: (files: File[]) => void
}

/** The hidden input behind a button, which opens it with `ref.current.click()`. */
export function FileInput({ camera, onFiles, ...input }: Props): ReactElement {
  return (
    <input
      type="file"
      hidden
      {...input}
      {...(camera && { accept: 'image/jpeg', capture: 'environment' })}
      onChange={({ target }) => {
        const files = [...(target.files ?? [])]
        // Or choosing the same file again, once corrected, would not be noticed.
        target.value = ''
        if (files.length > 0) onFiles(files)
      }}
    />
  )
}
