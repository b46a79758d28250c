import { listTechniques } from '@codebreaker/solver';
import { choosingCourse, lessonForHabit, TAUGHT } from '@codebreaker/solver/courses';
import { listHabits } from '@codebreaker/solver/words';
import { html, type TemplateResult } from 'lit';
import { keyPeg } from '../board/peg.ts';
import { lessonLink } from '../links/train-links.ts';
import { GAMES, HABIT_REASONS, OPENINGS } from './examples.ts';
import { markedPeg, pegs, sampleGame, scored } from './figures.ts';

const SECTIONS = [
  { id: 'rules', title: 'The rules', body: rules },
  { id: 'duplicates', title: 'When a color repeats', body: duplicates },
  { id: 'strategy', title: 'Strategy', body: strategy },
  { id: 'sample-games', title: 'Sample games', body: () => Object.values(GAMES).map(sampleGame) },
  { id: 'codemaker', title: 'Making a code', body: codemaker },
  { id: 'techniques', title: 'Reading a hint', body: hints },
  { id: 'habits', title: 'Tips from your reviews', body: habits },
];

/** What a lesson teaches is linked, and not repeated. A test holds the whole to 1,500 words. */
export const guide = html`
  ${scored('RGYB', 'RBNO')}
  <ul class="legend">
    <li>${keyPeg('R')} Right color, right place.</li>
    <li>${keyPeg('W')} Right color, wrong place.</li>
    <li>${keyPeg('O')} No partner in the code.</li>
  </ul>
  <p>New to the game? <a href="./?view=start">Take the first steps</a>, in two minutes.</p>
  <nav aria-label="Contents">
    <ol>
      ${SECTIONS.map(({ id, title }) => html`<li><a href="#${id}">${title}</a></li>`)}
    </ol>
  </nav>
  ${SECTIONS.map(
    ({ id, title, body }) => html`
      <section id=${id}>
        <h2>${title}</h2>
        ${body()}
      </section>
    `,
  )}
`;

function rules(): TemplateResult {
  return html`
    <p>
      Find the hidden code in as few guesses as you can. On the classic board it has four pegs, from six colors:
      ${pegs('GBRYNO')}. N stands for brown. A color may be used more than once.
    </p>
    <p>
      Each guess earns small <strong>key pegs</strong>: a black one for each peg that is <strong>correct</strong>, and a
      white one for each that is <strong>misplaced</strong>. Four blacks win.
    </p>
    <p>
      In a game you see only the box of key pegs. It says <em>how many</em>, never <em>which</em>. Other boards have
      other pegs or limit your guesses, but all are scored this way.
    </p>
  `;
}

function duplicates(): TemplateResult {
  return html`
    <p><strong>Each peg has at most one partner</strong>, and pegs in the right place pair up first.</p>
    ${scored('GBBR', 'BBBY')}
    <p>Both blues of the code are taken, so the first blue earns nothing.</p>
    ${scored('GBBR', 'BRRY')}
    <p>Your one blue earns only one white. So do your two reds, since the code has only one.</p>
  `;
}

function strategy(): TemplateResult {
  const openings = OPENINGS.map(
    ({ shape, guess, mostLeft, average }) =>
      html`<tr>
        <th scope="row">${pegs(guess)} ${shape}</th>
        <td>${mostLeft}</td>
        <td>${average}</td>
      </tr>`,
  );
  return html`
    <p>There are 1,296 codes, yet five good guesses are always enough.</p>
    <ul>
      <li><strong>Count first.</strong> Black and white together say how many of your pegs are in the code.</li>
      <li>
        <strong>Bet on one story.</strong> Suppose which pegs earned the key pegs. Keep to it until a row says no.
      </li>
      <li><strong>Expect repeats.</strong> 72% of codes have one.</li>
      <li><strong>When lost, change one peg.</strong> It explains any change in the key pegs.</li>
    </ul>
    <p id="choosing">These lessons take you close to perfect play. The first matters most.</p>
    <ol class="links">
      ${choosingCourse().map(lessonItem)}
    </ol>
    <table id="openings">
      <caption>
        The five openings, with perfect play after them
      </caption>
      <thead>
        <tr>
          <th scope="col">Opening</th>
          <th scope="col">Most codes left</th>
          <th scope="col">Average guesses</th>
        </tr>
      </thead>
      <tbody>
        ${openings}
      </tbody>
    </table>
  `;
}

function codemaker(): TemplateResult {
  return html`
    <p>
      No code is hard in itself, so be hard to predict. Use repeats, such as ${pegs('OBOO')}, or roll a die for each
      slot. On a real board, score blacks first, and never set out the key pegs in the order of the slots.
    </p>
    <p id="opponents">
      In <a href="./?view=match">a match</a>, two players take turns to make the code.
      <a href="./?view=dodger">The dodger</a> never lies, but changes its code for as long as it can. Luck will not help
      you there: ask what the worst answer to your guess would leave.
    </p>
  `;
}

function hints(): TemplateResult {
  const techniques = listTechniques();
  const untaught = techniques.filter(({ id }) => !TAUGHT.includes(id));
  return html`
    <p id="coach">
      Hint helps you to a guess that fits every row. A game with a hint sets no record. What is only tried is dashed,
      and what is proved is drawn like this:
    </p>
    <ul class="legend">
      <li>${markedPeg('out')} Not in the code.</li>
      <li>${markedPeg('not-here')} Not in this slot.</li>
      <li>${markedPeg('correct', 1)} Earns a black key peg.</li>
      <li>${markedPeg('earns')} Earns a white one.</li>
      <li>${markedPeg('earns', 1)} Earns one, black or white.</li>
      <li>${markedPeg('look')} Look here.</li>
    </ul>
    <p>Most ways to prove something have a lesson, with puzzles:</p>
    <ul class="links">
      ${techniques.filter(({ id }) => TAUGHT.includes(id)).map(lessonItem)}
    </ul>
    ${untaught.map(({ id, title, lesson }) => tip(id, title, lesson))}
  `;
}

function habits(): TemplateResult[] {
  return listHabits().map(({ id, title }) => {
    const cure = lessonForHabit(id);
    const link = cure && html`<a href=${lessonLink(cure.id)} aria-label="Lesson: ${cure.title}">Lesson</a>`;
    return tip(id, title, html`${HABIT_REASONS[id]} ${link}`);
  });
}

function lessonItem({ id, title }: { id: string; title: string }): TemplateResult {
  return html`<li id=${id}><a href=${lessonLink(id)}>${title}</a></li>`;
}

function tip(id: string, title: string, text: unknown): TemplateResult {
  return html`<div class="tip" id=${id}>
    <h3>${title}</h3>
    <p>${text}</p>
  </div>`;
}
