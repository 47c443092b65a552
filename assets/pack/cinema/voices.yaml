format: 1

# assets/sources/speech.yaml says how these are spoken.
barks:
  # The council's trial: its Speaker, the captain who bears witness, and the accused.
  trial.speaker.order:
    {file: voice/trial.speaker.order.ogg, text: "Order! Who dares open that door?", speaker: Speaker Oren, bus: dialogue}
  trial.speaker.late:
    {file: voice/trial.speaker.late.ogg, text: "The verdict is written, Captain.", speaker: Speaker Oren, bus: dialogue}
  trial.speaker.verdict:
    {file: voice/trial.speaker.verdict.ogg, text: "Unbind him.", speaker: Speaker Oren, bus: dialogue}
  trial.witness.enter:
    {file: voice/trial.witness.enter.ogg, text: "The captain of the gate you say he sold.", speaker: Captain Ilse, bus: dialogue}
  trial.witness.proof:
    {file: voice/trial.witness.proof.ogg, text: "Then write another. He held it alone.", speaker: Captain Ilse, bus: dialogue}
  trial.accused.plea:
    {file: voice/trial.accused.plea.ogg, text: "You should not have come.", speaker: Tarn, bus: dialogue}

  # The commentary.
  director.opener-1:
    {file: voice/director.opener-1.ogg, text: "An opener starts wide. You learn where you are before who you are.", speaker: Director, bus: dialogue}
  director.opener-2:
    {file: voice/director.opener-2.ogg, text: "Then it closes in, and hands the camera back without a cut.", speaker: Director, bus: dialogue}
  director.boss-1:
    {file: voice/director.boss-1.ogg, text: "A boss needs a low camera. Looking up makes anything taller.", speaker: Director, bus: dialogue}
  director.boss-2:
    {file: voice/director.boss-2.ogg, text: "The world is still running. We only borrowed the camera.", speaker: Director, bus: dialogue}
  director.finisher-1:
    {file: voice/director.finisher-1.ogg, text: "The blow slows down, but the music keeps its tempo.", speaker: Director, bus: dialogue}
  director.finisher-2:
    {file: voice/director.finisher-2.ogg, text: "At any speed, the fight ends exactly the same way.", speaker: Director, bus: dialogue}
  director.takedown-1:
    {file: voice/director.takedown-1.ogg, text: "Takedowns happen often, so this one has to be short.", speaker: Director, bus: dialogue}
  director.takedown-2:
    {file: voice/director.takedown-2.ogg, text: "The other guards keep walking while you watch.", speaker: Director, bus: dialogue}
  director.rivalry-1:
    {file: voice/director.rivalry-1.ogg, text: "After a match, the winner and the loser each get a shot.", speaker: Director, bus: dialogue}
  director.rivalry-2:
    {file: voice/director.rivalry-2.ogg, text: "They are only roles, so the same cuts work whoever won.", speaker: Director, bus: dialogue}
  director.trial-1:
    {file: voice/director.trial-1.ogg, text: "Three triggers run this scene: the blast, the door and the rain.", speaker: Director, bus: dialogue}
  director.trial-2:
    {file: voice/director.trial-2.ogg, text: "Only the door has authority. It really opens.", speaker: Director, bus: dialogue}
  director.trial-3:
    {file: voice/director.trial-3.ogg, text: "Skip ahead, and you find the door open, but never hear the bang.", speaker: Director, bus: dialogue}
