import { Pencil, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { CaseTask } from '#cases/queries/case_file'
import { taskSchema } from '#cases/schemas/case_file'
import { typedDate } from '#shared/domain/typed_date'
import { api } from '~/client/api'
import { change, refresh } from '~/client/change'
import type { Sent } from '~/client/page_props'
import { useApiForm } from '~/client/use_api_form'
import { useSession } from '~/client/use_session'
import { Button, IconButton } from '~/ui/button'
import { Card, Rows } from '~/ui/card'
import { ConfirmDialog } from '~/ui/confirm_dialog'
import { EmptyState } from '~/ui/empty_state'
import { DateField, FormDialog, SelectField, TextField } from '~/ui/form'
import { Columns, Inline } from '~/ui/layout'
import { TaskLine } from './task_line'

type Task = Sent<CaseTask>

function TaskDialog({
  caseId,
  task,
  onClose,
}: {
  caseId: string
  task?: Task
  onClose: () => void
}): ReactElement {
  const { user, memberChoices } = useSession()
  const form = useApiForm({
    schema: taskSchema,
    values: {
      title: task?.title ?? '',
      dueDate: typedDate(task?.dueDate ?? null),
      assignedTo: task?.assignedTo ?? user.id,
    },
    async save(values) {
      await (task
        ? api.put(`/api/tasks/${task.id}`, { ...values, version: task.version })
        : api.post(`/api/cases/${caseId}/tasks`, values))
      await refresh()
      onClose()
    },
  })
  return (
    <FormDialog
      of={form}
      title={task ? 'Edit task' : 'Add a task'}
      submitLabel="Save task"
      onClose={onClose}
    >
      <TextField name="title" label="Task" required placeholder="File the written statement" />
      <Columns>
        <DateField name="dueDate" tense="ahead" label="Due date" />
        <SelectField
          name="assignedTo"
          label="Who does it"
          choices={memberChoices(task?.assignedTo)}
        />
      </Columns>
    </FormDialog>
  )
}

/** Of a procedure's steps, only those that are due show here; the rest are on its own page. */
export function CaseTasks({ caseId, tasks: all }: { caseId: string; tasks: Task[] }): ReactElement {
  const tasks = all.filter(({ isStep, dueDate, doneAt }) => !isStep || (dueDate && !doneAt))
  const { nameOf } = useSession()
  const [dialog, setDialog] = useState<{ to: 'edit' | 'delete'; id?: string } | null>(null)
  const chosen = tasks.find((task) => task.id === dialog?.id)
  const close = (): void => setDialog(null)
  const add = (
    <Button small icon={Plus} onClick={() => setDialog({ to: 'edit' })}>
      Add task
    </Button>
  )

  return (
    <Card title="Tasks" actions={add} flush>
      {tasks.length === 0 && (
        <EmptyState>
          Add what must be done before the next date. A task with a due date reminds whoever has it.
        </EmptyState>
      )}
      <Rows>
        {tasks.map((task) => (
          <li key={task.id}>
            <Inline justify="between" wrap={false}>
              <TaskLine task={task} done={Boolean(task.doneAt)}>
                {nameOf(task.assignedTo)}
              </TaskLine>
              {!task.isStep && (
                <Inline gap={0} wrap={false} fixed>
                  <IconButton
                    label={`Edit ${task.title}`}
                    icon={Pencil}
                    onClick={() => setDialog({ to: 'edit', id: task.id })}
                  />
                  <IconButton
                    label={`Delete ${task.title}`}
                    icon={Trash2}
                    onClick={() => setDialog({ to: 'delete', id: task.id })}
                  />
                </Inline>
              )}
            </Inline>
          </li>
        ))}
      </Rows>
      {dialog?.to === 'edit' && <TaskDialog caseId={caseId} task={chosen} onClose={close} />}
      {dialog?.to === 'delete' && chosen && (
        <ConfirmDialog
          title="Delete this task?"
          confirm="Delete"
          onConfirm={() => change(() => api.delete(`/api/tasks/${chosen.id}`))}
          onClose={close}
        >
          {chosen.title}
        </ConfirmDialog>
      )}
    </Card>
  )
}
