import { bySeat, DECK, otherSeat, shuffled, type Pair, type Seat } from '../rules/cards.ts';
import {
  contractOf,
  dealFrom,
  legalMoves,
  PASS,
  play,
  resultOf,
  turnOf,
  viewOf,
  type Deal,
} from '../rules/deal.ts';
import { totalsOf, winnerOf, type Result } from '../rules/score.ts';
import { encode, encodeResult, type Message } from './protocol.ts';

/** One game to 500, as protocol messages. A hand goes out only through `viewOf`, and only to its own seat. */
export class Game {
  readonly sheet: Result[] = [];
  winner: Seat | null = null;
  /** What each seat has been told in this deal, for a player who comes back. */
  told: Pair<string[]> = [[], []];
  private deal!: Deal;

  constructor(
    private readonly below: (count: number) => number,
    private readonly send: (seat: Seat, text: string) => void,
  ) {
    this.startDeal(below(2) === 0 ? 1 : 2);
  }

  /** Returns why the move is refused, in which case nothing has changed. */
  move(seat: Seat, { command, args }: Message): string | null {
    const before = this.deal.open;
    const turn = turnOf(before);
    if (!turn) return 'The game is over. Send AGAIN or QUIT.';
    if (turn.seat !== seat) return 'It is not your turn.';
    const isPassOut = command === 'PASSOUT' && before.bids.length === 3 && turn.command === 'BID2';
    if (command !== turn.command && !isPassOut) return `${turn.command} is expected now.`;
    if (!isPassOut && (args.length !== 1 || !/^\d{1,2}$/.test(args[0])))
      return `${command} takes one whole number.`;
    const move = isPassOut ? PASS : Number(args[0]);
    const view = viewOf(this.deal, seat);
    if (!legalMoves(view).includes(move)) {
      if (!contractOf(before)) return `The bid must be one of ${legalMoves(view).join(', ')}.`;
      return view.hand.includes(move) ? 'You must follow suit.' : 'You do not hold that card.';
    }

    const { open } = (this.deal = play(this.deal, move));
    this.tellBoth(encode(turn.command, seat, move));
    if (turn.command === 'CARD2') this.tellBoth(encode('TRICK', open.tricks[open.tricks.length - 1].winner));
    if (contractOf(open) && !contractOf(before)) this.announceContract(seat, move);
    if (turnOf(open)) this.announceTurn();
    else this.endDeal();
    return null;
  }

  private startDeal(dealer: Seat): void {
    this.deal = dealFrom(shuffled(DECK, this.below), dealer);
    this.told = [[], []];
    this.showHands();
    this.tellBoth(encode('STARTBIDDING', this.deal.open.turnUp, dealer));
    this.announceTurn();
  }

  private endDeal(): void {
    const { open } = this.deal;
    if (contractOf(open)) {
      const result = resultOf(open);
      this.tellBoth(encodeResult(this.sheet.push(result) - 1, result));
      const totals = totalsOf(this.sheet);
      this.tellBoth(encode('SCORE', ...totals));
      this.winner = winnerOf(totals);
    } else this.tellBoth(encode('PASSOUT'));
    if (this.winner) this.tellBoth(encode('GAMEOVER', this.winner));
    else this.startDeal(otherSeat(open.dealer));
  }

  private announceContract(caller: Seat, contract: number): void {
    const { shown, bonuses } = this.deal.open;
    this.tellBoth(encode('CONTRACT', caller, contract));
    this.showHands();
    if (shown !== null) this.tellBoth(encode('SHOWN', shown));
    for (const { seat, kind, points } of bonuses) this.tellBoth(encode('BONUS', seat, kind, points));
  }

  private announceTurn(): void {
    const turn = turnOf(this.deal.open);
    if (turn) this.tellBoth(encode('TURN', turn.seat, turn.command));
  }

  private showHands(): void {
    bySeat((seat) => this.tell(seat, encode('CARDS', ...viewOf(this.deal, seat).hand)));
  }

  private tellBoth(text: string): void {
    bySeat((seat) => this.tell(seat, text));
  }

  private tell(seat: Seat, text: string): void {
    this.told[seat - 1].push(text);
    this.send(seat, text);
  }
}
