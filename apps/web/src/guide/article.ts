import { html, type TemplateResult } from 'lit';
import { habits, techniques } from './coach-reference.ts';
import { choosing } from './course.ts';
import type { Show } from './show.ts';
import { GAMES, OPENINGS, TABLES } from './examples.ts';

const SECTIONS = [
  { id: 'rules', title: 'The rules', body: rules },
  { id: 'duplicates', title: 'How duplicates are counted', body: duplicates },
  { id: 'choosing', title: 'Choosing a guess', body: choosing },
  { id: 'strategy', title: 'Strategy', body: strategy },
  { id: 'sample-games', title: 'Sample games', body: sampleGames },
  { id: 'codemaker', title: 'Advice for the codemaker', body: codemaker },
  { id: 'opponents', title: 'A match, and the dodger', body: opponents },
  { id: 'coach', title: 'When you want a hand', body: coach },
  { id: 'habits', title: 'Habits that a review names', body: habits },
  { id: 'techniques', title: 'Techniques that a hint names', body: techniques },
];

export function article(show: Show): TemplateResult {
  return html`
    <p>
      Four colored pegs are hidden in a row. They could be any of 1,296 codes, yet five good guesses are always enough
      to break them. The rules take a minute to learn; the rest of this page is about finding those guesses.
    </p>
    <nav aria-label="Contents">
      <ol>
        ${SECTIONS.map(({ id, title }) => html`<li><a href="#${id}">${title}</a></li>`)}
      </ol>
    </nav>
    ${SECTIONS.map(
      ({ id, title, body }) => html`
        <section id=${id}>
          <h2>${title}</h2>
          ${body(show)}
        </section>
      `,
    )}
  `;
}

function rules(show: Show): TemplateResult {
  return html`
    <p>
      The codemaker picks a secret code: one peg in each of four slots. Each peg is green, blue, red, yellow, brown or
      orange ${show.code('GBRYNO')}, and a color may be used more than once. Brown’s letter is N, because blue has the
      B.
    </p>
    <p>You are the codebreaker. You guess a code, and the codemaker answers with up to four small key pegs:</p>
    <ul>
      <li>A <strong>black</strong> key peg for each peg that is <strong>correct</strong>: right color, right slot.</li>
      <li>
        A <strong>white</strong> key peg for each peg that is <strong>misplaced</strong>: right color, wrong slot.
      </li>
    </ul>
    <p>
      The catch is that key pegs tell you <em>how many</em>, never <em>which</em>. Their order has nothing to do with
      the order of the slots. Here the secret is ${show.code(TABLES.scoring.secret)}, and each peg wears the key peg
      that it earns. In a game you see only the cluster.
    </p>
    ${show.table(TABLES.scoring)}
    <p>
      Four blacks win. Your score is the number of guesses you took, so lower is better, and a record falls only to a
      shorter game: a tie leaves it standing.
    </p>
    <p>
      This page is about the classic board, which has no limit on guesses. Other boards change the number of slots and
      colors, limit your guesses or forbid repeats, but they are all scored the same way.
    </p>
  `;
}

function duplicates(show: Show): TemplateResult {
  return html`
    <p>
      When the key pegs look wrong, a repeated color is nearly always the reason. One rule settles every case:
      <strong>each peg counts once</strong>, in your guess and in the code.
    </p>
    <ol>
      <li>Pair off the pegs that match in both color and slot. Each pair earns a black.</li>
      <li>Among the pegs that are left, pair off those that match in color. Each pair earns a white.</li>
      <li>A peg without a partner earns nothing, even if its color is in the code.</li>
    </ol>
    <p>Here the secret is ${show.code(TABLES.duplicates.secret)}.</p>
    ${show.table(TABLES.duplicates)}
  `;
}

function strategy(show: Show): TemplateResult {
  return html`
    <h3 id="count-first">Count the key pegs before you read their color</h3>
    <p>
      Every row answers two questions. The total of its key pegs, black and white together, says how many of your pegs
      are in the code. The blacks say how many are in place. Take the total first: colors are the easier puzzle, and
      each one you settle makes the slots easier too.
    </p>
    <ul>
      <li><strong>No key pegs:</strong> every color in the row is out.</li>
      <li><strong>Four key pegs:</strong> you have all the pegs, and only need to rearrange them.</li>
      <li><strong>A row of one color:</strong> its key pegs are the number of times that color appears.</li>
      <li><strong>Rows that share no color:</strong> their totals add up, and four accounts for the whole code.</li>
    </ul>
    ${show.table(TABLES.counting)}
    <p>Then look at the blacks. A row with only whites is better than it looks: it crosses one color off every slot.</p>

    <h3 id="one-change">Change one thing at a time</h3>
    <p>
      If two rows differ by one peg, that peg explains any difference in their key pegs. One more black, and the new peg
      is correct. One fewer, and the old one was. The same number, and neither belongs in that slot.
    </p>
    ${show.table(TABLES.oneChange)}
    <p>
      Small steps are easy to read, but they are not the quickest way. Use them when you are lost, and change more at
      once as you learn to keep track.
    </p>

    <h3 id="hypothesis">Hold a hypothesis</h3>
    <p>
      Early rows can be explained in many ways, and nobody can hold them all in mind. Pick one explanation, play as if
      it were true, and keep it until a row proves it wrong. A hypothesis that fails still leaves you a row to learn
      from.
    </p>
    ${show.table(TABLES.hypothesis)}
    <p>
      Before you submit, pretend that your guess is the secret and score your earlier rows against it. If any row would
      have earned different key pegs, your guess cannot be the code.
    </p>

    <h3 id="doubles">Spot the doubles</h3>
    <p>
      It is tempting to look for four different colors, but only 360 of the 1,296 codes have them. The other 72% repeat
      a color. The sign is a shortage: you have tried every color, and the key pegs still do not add up to four.
    </p>
    ${show.table(TABLES.doubles)}
    <p>
      It works the other way, too. If a guess has two greens and earns only one key peg, the code has at most one green.
    </p>

    <h3 id="cannot-win">Know when to play a guess that cannot win</h3>
    <p>
      A guess that fits all your rows is usually a good one. But when the codes that are left look alike, they tend to
      give each other the same key pegs, and you end up trying them one by one. A guess from outside the list may tell
      them all apart.
    </p>
    <p>
      In <a href="#game-sacrifice">the last sample game</a>, six codes are left. Guess one of them and, at best, you
      need 2.17 more guesses on average, and sometimes three. ${show.code('GRYY')} cannot win, yet it gets a different
      answer from each of the six, so you always finish in exactly two.
    </p>
    <p>With only two codes left, there is nothing to gain this way. Guess one of them.</p>

    <h3 id="openings">Open well</h3>
    <p>
      On the first row, no color or slot is better than another. All that matters is the shape of the guess, and there
      are only five. The averages are for a whole game, played perfectly from the second row on.
    </p>
    <table>
      <caption>
        The five openings
      </caption>
      <thead>
        <tr>
          <th scope="col">Opening</th>
          <th scope="col">Most codes left</th>
          <th scope="col">Average guesses</th>
        </tr>
      </thead>
      <tbody>
        ${OPENINGS.map(
          ({ shape, guess, mostLeft, average }) => html`
            <tr>
              <th scope="row">${show.code(guess)} ${shape}</th>
              <td>${mostLeft}</td>
              <td>${average}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
    <p>
      One pair is best on average, and two pairs have the mildest worst case. The top three are close, and one pair
      leads to <a href="#second-guess">a simple second guess</a>. Above all, avoid a single color, which costs more than
      half a guess.
    </p>
  `;
}

function sampleGames(show: Show): TemplateResult {
  return html`
    <p>
      These games are played the way a person thinks, not the way a computer does. Follow the rows in the order of their
      numbers, and try to find each guess before you read about it.
    </p>

    <h3 id="game-pairs">${GAMES.pairs.title}</h3>
    <p>Pairs are the easiest way to count colors. Here two rows of them cut 1,296 codes down to 16.</p>
    ${show.game(GAMES.pairs)}

    <h3 id="game-steps">${GAMES.steps.title}</h3>
    <p>Rows 2, 3 and 4 are each one peg away from an earlier row, so every answer has just one meaning.</p>
    ${show.game(GAMES.steps)}

    <h3 id="game-doubles">${GAMES.doubles.title}</h3>
    <p>The key pegs run short, two hypotheses fail, and between them they give the code away.</p>
    ${show.game(GAMES.doubles)}

    <h3 id="game-sacrifice">${GAMES.sacrifice.title}</h3>
    <p>Three rows leave six codes that look much alike. The fourth gives up a small chance for a certainty.</p>
    ${show.game(GAMES.sacrifice)}
  `;
}

function codemaker(show: Show): TemplateResult {
  return html`
    <p>
      No code is hard in itself: a careful enough codebreaker finds any of them in five guesses. What you can do is be
      hard to predict, and take advantage of your opponent’s habits.
    </p>
    <ul>
      <li>
        <strong>Use repeats.</strong> Someone who expects four different colors can lose several rows to
        ${show.code('OBOO')} or ${show.code('YNNY')}.
      </li>
      <li>
        <strong>Watch how they open.</strong> If they work through the colors in order, use the ones they reach last.
      </li>
      <li>
        <strong>Have no habits of your own.</strong> Against someone who is watching you, roll a die for each slot. It
        has a face for each color, and no favorites.
      </li>
      <li>
        <strong>Score slowly.</strong> Blacks first, then whites, each peg once. One wrong key peg can leave no code
        that fits. Three blacks and a white is always a mistake, because the last peg has nowhere else to go.
      </li>
      <li>
        <strong>Give nothing away.</strong> Set out key pegs in the same order every time, not in the order of the
        slots, and do not let your eyes or your finger show which peg earned them.
      </li>
    </ul>
  `;
}

function opponents(): TemplateResult {
  return html`
    <p>
      In <a href="./?view=match">a match</a>, two players take turns as codemaker on one phone. The maker scores a point
      for each guess, or eleven if the code is not broken in ten. Either player can be the computer, which says why it
      played each guess. The end shows who played better, and who was luckier.
    </p>
    <p>
      <a href="./?view=dodger">The dodger</a> never lies, but never settles on a code: each guess gets the key pegs that
      leave the most codes. Luck never helps, and five guesses are the fewest that can win. Do not hope for a hit. Ask
      what the worst answer to your guess would leave. Its hints and its review go by the shortest win, so a row costs
      whole guesses or nothing.
    </p>
  `;
}

function coach(): TemplateResult {
  return html`
    <p>
      <strong>Hint</strong>, pressed again and again, leads to a guess that fits every row. First come any easy steps,
      each with its <a href="#techniques">technique</a>. Then the coach bets on which pegs earned which key pegs, and
      fills in the form a piece at a time. Put in pegs of your own at any point, and it goes on from those. Under
      <strong>More help</strong> you can ask how many codes still fit, for the best guess, or to be warned when your
      guess does not fit a row. A game with a hint sets no record. <strong>Notes</strong> opens a grid for what you have
      ruled out of each slot, and hints carry on from there.
    </p>
    <p>
      After a game, the <strong>review</strong> separates your choices from your luck. Each row has a
      <strong>cost</strong>: how many guesses it adds to perfect play, on average. Under 0.1 is good. Luck is counted
      the same way: bad luck adds guesses, and good luck takes them off. The review leads with the
      <a href="#habits">habit</a> that cost most. Open a row to see how your guess and a better one split the codes: the
      fewer that share their key pegs, the fewer you can be left with. <strong>Stats</strong> shows your commonest
      habits, and whether they are fading.
    </p>
    <p>
      <strong>Try row 2 again</strong>, in a review, lets you play a costly row over, and draws how your new guess would
      split the codes. Those rows also wait under <a href="./?view=practice">Practice</a>. Each comes back on a later
      day with its colors and slots shuffled, until you have passed it twice.
    </p>
    <p>
      A <a href="./?view=puzzles">puzzle</a> is a few rows that just one code fits, so it takes no luck at all.
      <a href="./?view=train">Train</a> picks what helps you most now: a mistake of your own, a lesson, a puzzle at your
      level or a game. <strong>Daily</strong> has a new puzzle and a new code every day.
    </p>
    <p>
      The <strong>Solver</strong> turns the tables: keep a code in your head, or play on a real board, and give it the
      key pegs. If they cannot all be right, it shows you which rows to check.
    </p>
  `;
}
