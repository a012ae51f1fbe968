title: Cheque dishonour
caseType: Criminal
category: Criminal
source: Sections 56, 118, 138, 139, 141, 142 and 147 of the Negotiable Instruments Act and section 25(3) of the Contract Act, in consolidations of 2016-17, and section 279 of the BNSS. Section 143A and the Reserve Bank’s direction on validity were not at hand. The rule for a firm is from press reports of Dhanasingh Prabhu v. Chandrasekar (2025). The judgments were not read, and what else rests on case law is unchecked.
sides: { claimant: The payee or holder, opponent: The drawer }
cues:
  [
    'dishonou?r',
    'negotiable instruments?',
    '\b138\b',
    'insufficient',
    'return memo',
    'अनादर',
    'धनादेश|चेक|चैक',
  ]
procedures:
  {
    claimant: [cheque-dishonour, summary-suit],
    opponent: [defending-cheque-case, cheque-settlement],
  }
provisions: [NI:138, NI:139, NI:141, NI:142, NI:143A*, NI:147]
authorities:
  - {
      name: Rangappa v. Sri Mohan,
      citation: 2010 INSC 289,
      holds: 'The presumption under section 139 extends to the existence of an enforceable debt, and is rebutted by a probable defence.',
    }
  - {
      name: C.C. Alavi Haji v. Palapetty Muhammed,
      citation: 2007 INSC 628,
      holds: 'A notice sent by registered post to the right address is presumed served.',
    }
  - {
      name: Dashrathbhai Trikambhai Patel v. Hitesh Mahendrabhai Patel,
      citation: 2022 INSC 1067,
      holds: 'Where part of the debt is paid after the cheque is drawn and is not endorsed on it, dishonour for the full sum is no offence.',
    }
papers:
  - {
      key: cheque,
      kinds: [cheque],
      cue: 'or bearer|a/c payee|^(copy of )?(the )?cheque$',
      name: 'The cheque, or a copy of it | चेक या उसकी प्रति | धनादेश किंवा त्याची प्रत',
    }
  - {
      key: memo,
      kinds: [return_memo],
      cue: 'return(ing)? memo|वापसी (ज्ञापन|मेमो)|परतीचा मेमो',
      name: 'The bank’s return memo | बैंक का चेक वापसी मेमो | बँकेचा धनादेश परतीचा मेमो',
    }
  - {
      key: debt,
      kinds: [invoice, promissory_note],
      cue: 'invoice|promissory note|loan agreement|ledger|वचन ?पत्र|वचनचिठ्ठी',
      name: 'The bill, loan paper or account behind the cheque | चेक से जुड़ा बिल, ऋण का कागज़ या खाता | धनादेशामागील बिल, कर्जाचा कागद किंवा खातेउतारा',
    }
  - {
      key: notice,
      kinds: [cheque_notice],
      cue: '^(?!.*reply).*(notice|नोटिस|नोटीस)',
      name: 'The demand notice | माँग का नोटिस | मागणीची नोटीस',
    }
  - {
      key: post,
      kinds: [postal_record],
      for: claimant,
      cue: 'track(ing)? (report|consignment)|postal receipt|acknowledge?ment card|डाक रसीद|पोच ?पावती',
      name: 'The postal receipt and proof of delivery | डाक रसीद और नोटिस पहुँचने का प्रमाण | टपाल पावती आणि नोटीस पोहोचल्याचा पुरावा',
    }
  - {
      key: payments,
      kinds: [bank_statement, receipt],
      for: opponent,
      cue: 'bank statement|statement of account|passbook',
      name: 'Statements or receipts for what you have repaid | चुकाई गई रकम की रसीदें या बैंक विवरण | परतफेडीच्या पावत्या किंवा बँक उतारे',
    }
questions:
  - key: amount
    text: What is the amount of the cheque?
    type: amount
    label: Amount of the cheque
    why: The notice must demand this sum, and the fine can reach twice it.
    read:
      [
        'cheque~(for|amount(ing to| of)?:?)( a sum of| an amount of)? @',
        '@ (का|चा) (एक )?(चेक|चैक|धनादेश)',
      ]
  - key: drawn
    text: What date does the cheque bear?
    type: date
    label: Date of the cheque
    ahead: true
    why: 'It must be presented while valid. The Act allows six months at most, and the Reserve Bank has cut validity to three.'
    read:
      [
        'cheque( bearing)?( (no\.?|number) ?\d+)?,? (dated|dt\.?) @',
        '(cheque date|date of (the )?cheque):? @',
        '(चेक|चैक|धनादेश) (संख्या|क्रमांक|क्र\.|नं\.) ?\S+ (दिनांक|दि\.) @',
      ]
  - key: presented
    text: When was it last presented to the bank?
    type: date
    label: Cheque presented
    after: drawn
    why: A stale cheque founds no offence.
    read: [
        # A complaint is presented too.
        '(?<!\b(complaint|plaint|suit|petition|appeal)\b((?!cheque|complainant|payee).){0,120})(presented|deposited)((?!complaint|return|dishono)[^@#]){0,50} on:? @',
        'date of presentation:? @',
        '@ (को|रोजी)~(?<!(परिवाद|फिर्याद) ((?!चेक|चैक|धनादेश).){0,100})(प्रस्तुत|जमा किया|सादर केला|जमा केला)',
      ]
  - key: returned
    text: When did the bank tell the payee of the return?
    type: date
    label: Cheque returned
    after: presented
    why: The thirty days for the notice run from this. A paper gives the day of the return, which is the safer day.
    read:
      [
        'cheque.{0,90}(returned|dishonou?red|bounced|came back)~ on:? @',
        '(memo (dated|dt\.?|of)|date of return:?|return date:?) @',
        '@ (को|रोजी)~(अनादरित|न वटता)',
      ]
  - key: reason
    text: Why was it returned?
    type: choice
    options:
      {
        funds: Funds insufficient or arrangement exceeded,
        stopped: Payment stopped,
        closed: Account closed,
        signature: Signature differs,
        technical: 'Stale, altered or the bank’s own error',
      }
    label: Reason for the return
    why: Stopped payment, a closed account and a differing signature count as dishonour; a defect in the instrument may not.
    adverse: [technical]
    risk: The cheque came back for a reason that section 138 may not cover.
    advice: Get the bank’s certificate of the reason, and consider a suit on the debt.
    says:
      {
        funds: 'funds? (were |was |are )?insufficient|insufficien(t|cy of) (funds|balance)|exceeds arrangement|अपर्याप्त|अपुर',
        stopped: 'payment stopped',
        closed: 'account closed',
        signature: 'signature differs',
      }
  - key: purpose
    text: What was the cheque given for?
    type: choice
    options:
      {
        debt: A debt that was due,
        security: Security,
        barred: A time-barred or unlawful debt,
        gift: A gift or donation,
      }
    label: Purpose of the cheque
    why: Only a legally enforceable debt or liability is within the section.
    adverse: [barred, gift]
    risk: The cheque may not be for a legally enforceable liability.
    advice: For an old debt, look at whether the cheque is itself a written promise under section 25(3) of the Contract Act.
  - key: matured
    when: { purpose: [security] }
    text: Had the whole amount fallen due by the day it was presented?
    type: yes_no
    label: Secured debt had fallen due
    why: A security cheque is within the section once the debt is payable.
    adverse: [no]
    risk: The security cheque was presented before its amount was owed.
    advice: Draw up the account as it stood on the day of presentation.
  - key: noticed
    text: Has a written demand been sent to the drawer?
    type: yes_no
    label: Demand notice sent
    why: There is no offence without one.
    says:
      {
        yes: 'notice (dated|dt)|hereby call(ed)? upon|notice under section 138|(sent|issued) (a|the) (demand|legal|statutory) notice',
      }
  - key: notice
    when: { noticed: [yes] }
    text: When was the notice posted?
    type: date
    label: Demand notice
    after: returned
    why: It must be sent within thirty days.
    dateOf: notice
    read:
      [
        '(?<!reply )notice,? (dated|dt\.?) @',
        'notice~(posted|sent|booked|dispatched) on:? @',
        '(sent|issued) (a|the) (demand|legal|statutory) notice~ on:? @',
        '@ (को|रोजी)~(नोटिस भेजा|नोटीस पाठव)',
      ]
  - key: served
    when: { noticed: [yes] }
    text: When was the notice delivered or refused?
    type: date
    label: Notice served
    after: notice
    why: It fixes both the first and the last day for the complaint.
    read:
      [
        '(notice|item|article|consignment).{0,70}(delivered|served|refused)~ on:? @',
        'track(ing)? report shows (its )?delivery on:? @',
        '(नोटिस|नोटीस)~@ (को|रोजी)~(प्राप्त|तामील|मिळाली)',
      ]
  - key: paid
    when: { noticed: [yes] }
    text: Was the whole amount paid within fifteen days of service?
    type: yes_no
    label: Paid within fifteen days
    why: Payment in that time prevents the offence.
    adverse: [yes]
    risk: The drawer paid in time, so there is no offence.
    advice: Check the credit in the payee’s account.
  - key: exact
    when: { noticed: [yes] }
    category: procedure
    text: 'Does the notice demand the exact amount of the cheque, with any interest and costs shown separately?'
    type: yes_no
    label: Notice demands the cheque’s amount
    provision: NI:138(b)
    why: A demand for a different or a lump sum is not the notice that the section requires.
    adverse: [no]
    decisive: true
    risk: The notice does not demand the amount of the cheque.
    advice: If thirty days have not passed, send a correct notice; if the cheque is still valid, present it again.
  - key: part_paid
    category: law
    text: 'Was part of the cheque’s amount repaid after it was drawn and before it was presented, with no endorsement?'
    type: yes_no
    label: Unendorsed part payment
    provision: NI:56
    why: The cheque then stands for more than was owed.
    adverse: [yes]
    decisive: true
    risk: An unendorsed part payment defeats a prosecution for the full amount.
    advice: The remedy is a suit for the balance.
  - key: signature
    category: law
    text: Does the drawer deny the signature?
    type: yes_no
    label: Signature denied
    provision: NI:139
    why: The presumption of a debt arises once the signature is admitted or proved.
    adverse: [yes]
    risk: The signature must be proved before any debt is presumed.
    advice: Summon the bank’s specimen signature card.
  - key: company
    text: Is the drawer a company or another body corporate?
    type: yes_no
    label: Drawer is a company
    importance: medium
    why: 'Its officers are liable only through it. Answer no for an ordinary partnership firm. Its partners can be prosecuted on notice to them even if the firm is not named, though it is safer to name it.'
  - key: arraigned
    when: { company: [yes] }
    category: procedure
    text: Is the company itself named in the notice and the complaint?
    type: yes_no
    label: Company named
    provision: NI:141
    why: Its directors cannot be prosecuted without it.
    adverse: [no]
    decisive: true
    risk: The company that drew the cheque is not named.
    advice: Name it, and plead who was in charge of its business.
  - {
      key: filed,
      when: { noticed: [yes] },
      text: 'If the complaint has been filed, on what day?',
      type: date,
      label: Complaint filed,
      optional: true,
      why: Limitation is then judged on that day and not today.,
    }
ingredients:
  - {
      title: The drawer drew the cheque on their account,
      provision: NI:138,
      by: [amount, drawn],
      evidence: [cheque],
    }
  - {
      title: It was for a legally enforceable debt or liability,
      provision: NI:139,
      by: [purpose, matured],
      evidence: [debt],
    }
  - {
      title: It was presented while valid and returned unpaid,
      provision: NI:138(a),
      by: [presented, returned, reason],
      limits: [cheque-presentation],
      evidence: [memo],
    }
  - {
      title: Payment was demanded in writing within thirty days,
      provision: NI:138(b),
      by: [notice],
      limits: [cheque-notice],
      evidence: [notice, post],
    }
  - {
      title: The drawer did not pay within fifteen days of service,
      provision: NI:138(c),
      by: [served, paid],
      evidence: [post],
    }
limits:
  - {
      rule: cheque-presentation,
      from: drawn,
      done: presented,
      doneBefore: returned,
      late: 'A cheque presented after its validity founds no prosecution. A suit on the debt may still lie.',
    }
  - {
      rule: cheque-notice,
      from: returned,
      done: notice,
      doneIf: { noticed: [yes] },
      late: 'No court can excuse a late notice. Present the cheque again if it is still valid, or sue on it.',
    }
  - {
      rule: cheque-complaint,
      from: served,
      done: filed,
      main: true,
      excusable: true,
      late: 'The complaint needs an application showing sufficient cause for the delay.',
      early: 'A complaint filed before the drawer’s fifteen days end cannot be entertained.',
    }
alternatives:
  - {
      title: Compounding or a Lok Adalat,
      detail: 'The offence can be compounded at any stage, and a Lok Adalat’s award is executed as a decree.',
      procedure: cheque-settlement,
    }
  - {
      title: A summary suit on the cheque,
      detail: 'It gives a decree with interest, and survives a defective notice. The prosecution does not stop its three years, which run from the date on the cheque.',
      procedure: summary-suit,
    }
strategy:
  claimant:
    [
      Get the signature admitted first and rest on the presumption.,
      Prepare the payee on where the money came from and how it appears in the accounts.,
      Ask for interim compensation once the drawer pleads not guilty.,
    ]
  opponent:
    [
      Test the dates and the wording of the notice before the merits.,
      Build a probable defence from the payee’s own accounts and capacity to lend.,
      Weigh early compounding; its cost rises with each stage.,
    ]
stages:
  - {
      months: [2, 8],
      name: 'Notice, complaint and summons | नोटिस, परिवाद और समन | नोटीस, फिर्याद आणि समन्स',
    }
  - { months: [8, 24], name: 'Evidence and cross-examination | गवाही और जिरह | साक्ष आणि उलटतपासणी' }
  - { months: [2, 6], name: 'Arguments and judgment | बहस और फ़ैसला | युक्तिवाद आणि निकाल' }
costs: { fee: [20000, 60000], expenses: [2000, 6000], courtFee: cheque-complaint }
guide:
  checklist:
    - Write down when and why the cheque was given, and who was present. | लिख लें कि चेक कब और क्यों दिया गया था और वहाँ कौन मौजूद था। | धनादेश कधी व का दिला आणि तेव्हा कोण हजर होते ते लिहून ठेवा.
    - claimant: Keep the original cheque and memo safe. Do not open a cover that came back by post. | मूल चेक और मेमो सँभालकर रखें। डाक से लौटा लिफ़ाफ़ा न खोलें। | मूळ धनादेश व मेमो जपून ठेवा. टपालाने परत आलेले पाकीट उघडू नका.
    - opponent: Arrange a surety, with proof of identity, for the first date. | पहली तारीख़ के लिए पहचान-पत्र सहित एक ज़मानतदार तैयार रखें। | पहिल्या तारखेसाठी ओळखपत्रासह एक जामीनदार तयार ठेवा.
  questions:
    - Who filled in the cheque, and has any of the money been repaid? | चेक किसने भरा था, और क्या कोई रकम लौटाई गई है? | धनादेश कोणी भरला, आणि काही रक्कम परत केली आहे का?
    - claimant: Where did the money come from, and is it shown in your tax return? | रकम कहाँ से आई थी, और क्या वह आपके आयकर रिटर्न में दिखाई गई है? | रक्कम कुठून आली, आणि ती तुमच्या आयकर विवरणपत्रात दाखवली आहे का?
  challenges:
    - claimant: The drawer may avoid the summons, or say that the cheque was only a security. | चेक देने वाला समन से बच सकता है, या कह सकता है कि चेक केवल सिक्योरिटी था। | धनादेश देणारा समन्स टाळू शकतो, किंवा धनादेश फक्त तारण म्हणून दिला होता असे म्हणू शकतो.
    - opponent: If the signature is yours, the court starts by presuming that you owed the money. | हस्ताक्षर आपके हैं तो अदालत शुरू में मानकर चलती है कि रकम आप पर बकाया थी। | सही तुमची असेल तर तुम्ही रक्कम देणे लागत होता असे न्यायालय सुरुवातीला गृहीत धरते.
  nextSteps:
    - claimant: Tell us the day the notice is delivered. The time to file is short. | नोटिस पहुँचते ही हमें तारीख़ बताएँ। मुक़दमा दायर करने का समय कम होता है। | नोटीस पोहोचल्याची तारीख लगेच कळवा. फिर्याद दाखल करण्याची मुदत कमी असते.
    - opponent: Tell us the day you received the notice. Paying in full within fifteen days of it prevents the offence. | नोटिस मिलने की तारीख़ हमें बताएँ। उसके पंद्रह दिन में पूरा भुगतान करने पर अपराध नहीं बनता। | नोटीस मिळाल्याची तारीख कळवा. त्यापासून पंधरा दिवसांत पूर्ण रक्कम दिल्यास गुन्हा होत नाही.
  warnings:
    - claimant: The accused can be acquitted if you stay away on a date. | तारीख़ पर आपके न आने से अभियुक्त बरी हो सकता है। | तुम्ही तारखेला गैरहजर राहिल्यास आरोपी निर्दोष सुटू शकतो.
    - opponent: A warrant can be issued if you stay away on a date. | तारीख़ पर आपके न आने से वारंट जारी हो सकता है। | तारखेला गैरहजर राहिल्यास वॉरंट निघू शकते.
