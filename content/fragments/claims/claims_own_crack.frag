---
id: claims_own_crack
title: Your Ref., Our Ref.
age: 46-58
weight: 100
requires: job = assessor
---
*use
    job, claims_line, claims_manner, money, home
    partner
    convicted
*enduse

Since the cuts you are the only assessor the Board has{if claims_line = leaked}, and have had to be fetched back from Outbuildings{endif}. So when a crack opens in your own {if home = plumb_house}garden wall{else}landing{endif}, there is just the one person to write to, and the regulations say that it must be in writing.

_Dear Sir or Madam, I wish to report a crack (Finger grade). Yours faithfully, {you} {you.family}._

_Dear Claimant, Thank you for your letter. An assessor will call between eight and six. Yours faithfully, {you} {you.family}._

You take a day's leave to wait in. Owing to pressure of work, you do not come.

_Dear Sir or Madam, I stayed in all Tuesday._

_Dear Claimant, The Board does not care for your tone._

In May you finally catch yourself at home. It is a Finger all right. {if claims_line = leaked}It is also inside the red line, by a yard, thanks to some troublemaker.{else}It is also two yards outside the red line, on a map with a very familiar signature.{endif} {if claims_manner = generous}You have never in your life turned down one as good.{elseif claims_manner = exact}You note that the claimant has moved a photograph to just beside it.{endif}

*if partner = tadek
    Tadek shows you up, and offers you cake. "The claimant is very difficult to live with," he says. "I hope you can do something."
*elseif partner = bernie
    Bernie lets you in, and asks to see some identification.
*elseif partner = lal
    Lal has pushed a note into it. _Dear Assessor, the claimant has lovely shoulders and should be given the money._
*endif

> Find for the claimant
    *requires: !convicted
    *locked Since prison, anything you award needs a second signature, and there is nobody else.
    *set: money += 1
    _Dear Claimant, Exceptionally._

    The plasterer is very good. The auditor, in the autumn, reads the whole file twice and asks whether the two of you are related.
    *effects: VIT+2, WIL-2
> Find for the Board
    *set: money -= 1
    You appeal. You dismiss the appeal, with costs. For about a fortnight you are not on speaking terms, and have your meals in front of the television.

    But it gets round the town that you turned down _yourself_, and people you refused years ago begin nodding to you in the market.
    *effects: WIL+2, CHA+2, HAP-3
    *remember Turned down {you.their} own claim, and lost the appeal
> Ask the claimant for further particulars
    It keeps the thing open. Over the years the letters get onto other subjects. The claimant has been sleeping badly, and wonders sometimes whether it has all been worth while; the Board is sorry to hear this, and has often thought the same.

    You hang a calendar over the crack.
    *effects: INT-1, HAP+1, CHA-2
    *remember Kept up a long correspondence with {you.themself}
