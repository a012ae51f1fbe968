import { Camera, FileUp } from 'lucide-react'
import { useRef, useState, type DragEvent, type ReactElement } from 'react'
import { Button } from './button'
import * as css from './file_drop.css'
import { FileInput } from './file_input'
import { onlyOnPhone } from './global.css'
import { Inline } from './layout'
import { Text } from './text'

type Props = {
  title: string
  hint: string
  /** Takes many files, and offers a phone's camera. `onFile` is called for each. */
  several?: boolean
  noCamera?: boolean
  onFile: (file: File) => void
}

/** Takes a file, dropped or chosen. It filters by no extension, since phones misname files. */
export function FileDrop({ title, hint, several, noCamera, onFile }: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null)
  const camera = useRef<HTMLInputElement>(null)
  const [over, setOver] = useState(false)

  function take(files: File[]): void {
    for (const file of files.slice(0, several ? undefined : 1)) onFile(file)
  }

  function drag(event: DragEvent): void {
    event.preventDefault()
    setOver(event.type === 'dragover')
    if (event.type === 'drop') take([...event.dataTransfer.files])
  }

  return (
    <div
      className={css.zone}
      data-over={over}
      data-several={several}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <FileUp strokeWidth={1.5} />
      <div>
        <Text as="p" size="lg" strong>
          {title}
        </Text>
        <Text as="p" tone="neutral">
          {hint}
        </Text>
      </div>
      <Inline justify="center">
        {several && !noCamera && (
          <Button
            variant="primary"
            icon={Camera}
            className={onlyOnPhone}
            onClick={() => camera.current?.click()}
          >
            Take a photo
          </Button>
        )}
        <Button variant={several ? 'secondary' : 'primary'} onClick={() => input.current?.click()}>
          {several ? 'Choose files' : 'Choose a file'}
        </Button>
      </Inline>
      <FileInput ref={input} multiple={several} onFiles={take} />
      {several && !noCamera && <FileInput ref={camera} camera onFiles={take} />}
    </div>
  )
}
