import type { Language } from '#clients/domain/client_choices'
import type { CalendarDate } from '#shared/domain/calendar_date'
import { longDay } from '#shared/domain/long_date'
import { whatsAppNumber } from '#shared/domain/phone'
import type { Outcome } from './outcome.js'

export type HearingNews = {
  clientName: string | null
  title: string
  caseNumber: string | null
  court: string
  outcome: Outcome
  nextDate: CalendarDate | null
  purpose: string | null
}

type Wording = {
  locale: string
  greeting: (name: string | null) => string
  matter: string
  court: string
  purpose: string
  news: Record<Outcome, (date: string) => string>
}

const WORDINGS: Record<Language, Wording> = {
  english: {
    locale: 'en-IN',
    greeting: (name) => (name ? `Dear ${name},` : 'Hello,'),
    matter: 'Matter',
    court: 'Court',
    purpose: 'Listed for',
    news: {
      adjourned: (date) => `The next date in your matter is ${date}.`,
      not_sitting: (date) =>
        `Your matter has been put off because of the court not sitting. The next date is ${date}.`,
      moved: (date) => `The date in your matter has changed. It is now ${date}.`,
      reserved: () =>
        'The court has reserved its order in your matter. We will tell you when it is pronounced.',
      stayed: () => 'Proceedings in your matter are stayed. We will tell you when a date is fixed.',
      sine_die: () =>
        'Your matter is adjourned without a fixed date. We will tell you when it is listed.',
      disposed: () => 'Your matter has been disposed of. Please call us to discuss the order.',
    },
  },
  hindi: {
    locale: 'hi-IN',
    greeting: (name) => (name ? `नमस्ते ${name} जी,` : 'नमस्ते,'),
    matter: 'मामला',
    court: 'न्यायालय',
    purpose: 'चरण',
    news: {
      adjourned: (date) => `आपके मामले में अगली तारीख ${date} है।`,
      not_sitting: (date) => `न्यायालय के न बैठने से सुनवाई टल गई है। अगली तारीख ${date} है।`,
      moved: (date) => `आपके मामले की तारीख बदल गई है। नई तारीख ${date} है।`,
      reserved: () => 'न्यायालय ने आपके मामले में आदेश सुरक्षित रखा है। आदेश आने पर हम आपको सूचित करेंगे।',
      stayed: () => 'आपके मामले की कार्यवाही पर रोक लगी है। तारीख तय होने पर हम आपको सूचित करेंगे।',
      sine_die: () => 'आपका मामला अनिश्चित काल के लिए स्थगित है। तारीख तय होने पर हम आपको सूचित करेंगे।',
      disposed: () => 'आपके मामले का निपटारा हो गया है। आदेश पर बात करने के लिए कृपया हमें फ़ोन करें।',
    },
  },
  marathi: {
    locale: 'mr-IN',
    greeting: (name) => (name ? `नमस्कार ${name},` : 'नमस्कार,'),
    matter: 'प्रकरण',
    court: 'न्यायालय',
    purpose: 'टप्पा',
    news: {
      adjourned: (date) => `आपल्या प्रकरणाची पुढील तारीख ${date} आहे.`,
      not_sitting: (date) => `न्यायालयाचे कामकाज नसल्याने सुनावणी पुढे गेली आहे. पुढील तारीख ${date} आहे.`,
      moved: (date) => `आपल्या प्रकरणाची तारीख बदलली आहे. नवीन तारीख ${date} आहे.`,
      reserved: () => 'न्यायालयाने आपल्या प्रकरणात आदेश राखून ठेवला आहे. आदेश झाल्यावर आम्ही आपल्याला कळवू.',
      stayed: () => 'आपल्या प्रकरणाच्या कामकाजाला स्थगिती मिळाली आहे. तारीख ठरल्यावर आम्ही आपल्याला कळवू.',
      sine_die: () => 'आपले प्रकरण बेमुदत तहकूब झाले आहे. तारीख ठरल्यावर आम्ही आपल्याला कळवू.',
      disposed: () => 'आपले प्रकरण निकाली निघाले आहे. आदेशाबद्दल बोलण्यासाठी कृपया आम्हाला फोन करा.',
    },
  },
}

/** With the weekday and the month in words, so that nobody reads 03/04 the wrong way round. */
export function dateInWords(date: CalendarDate, language: Language): string {
  return longDay(date, WORDINGS[language].locale)
}

export function clientMessage(news: HearingNews, language: Language, firmName: string): string {
  const words = WORDINGS[language]
  const particulars = [
    `${words.matter}: ${news.title}${news.caseNumber ? ` (${news.caseNumber})` : ''}`,
    `${words.court}: ${news.court}`,
    ...(news.nextDate && news.purpose ? [`${words.purpose}: ${news.purpose}`] : []),
  ]
  const date = news.nextDate ? dateInWords(news.nextDate, language) : ''
  return [
    `${words.greeting(news.clientName)}\n${words.news[news.outcome](date)}`,
    particulars.join('\n'),
    firmName,
  ].join('\n\n')
}

/** With no mobile number, WhatsApp asks whom to send it to. */
export function whatsAppLink(phone: string | null, message: string): string {
  return `https://wa.me/${whatsAppNumber(phone ?? '') ?? ''}?text=${encodeURIComponent(message)}`
}
