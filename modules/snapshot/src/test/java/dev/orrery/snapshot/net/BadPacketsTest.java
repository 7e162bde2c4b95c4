package dev.orrery.snapshot.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.snapshot.net.Packet.Checkpoint;
import dev.orrery.snapshot.net.Packet.Run;
import dev.orrery.snapshot.net.Packet.Update;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BadPacketsTest {
  private final Match match = new Match(2, 1);
  private final RollbackSession host = match.add(0).session();

  @BeforeEach
  void join() {
    match.add(1);
    match.play(10);
  }

  @Test
  void aPacketThatIsChangedCutShortTooLargeOrRepeatedIsRefused() {
    byte[] packet = update(1_000);
    for (int i = 0; i < packet.length; i++) {
      byte[] changed = packet.clone();
      changed[i] ^= 4;
      assertThat(host.receive(1, changed)).isEqualTo(PacketResult.DAMAGED);
      assertThat(host.receive(1, Arrays.copyOf(packet, i))).isEqualTo(PacketResult.DAMAGED);
    }
    assertThat(host.receive(1, Arrays.copyOf(packet, 1201))).isEqualTo(PacketResult.TOO_LARGE);
    assertThat(host.receive(0, packet)).isEqualTo(PacketResult.UNEXPECTED);
    assertThat(match.players.get(1).session().receive(1, packet))
        .isEqualTo(PacketResult.UNEXPECTED);
    assertThat(host.receive(1, packet)).isEqualTo(PacketResult.ACCEPTED);
    assertThat(host.receive(1, packet)).isEqualTo(PacketResult.DUPLICATE);

    match.play(20);
    match.assertAllAgree();
  }

  @Test
  void inputsThatRewriteThePastLeaveAGapOrAreAnotherPlayersAreRefused() {
    long tick = host.confirmedTick();
    List<Input> odd = List.of(new Input(true, -7));

    for (Run run :
        List.of(
            new Run(1, tick - 1, odd),
            new Run(1, tick + 100, odd),
            new Run(1, Long.MAX_VALUE, odd),
            new Run(1, -5, odd),
            new Run(0, match.players.get(0).game().tick() + 2, odd))) {
      assertThat(host.receive(1, update(1_000, run))).isEqualTo(PacketResult.UNEXPECTED);
    }

    match.play(20);
    match.assertAllAgree();
  }

  @Test
  void aSecondGuestInATakenPlaceOrOfAnotherSizeOfSessionIsRefused() {
    for (int players = 2; players <= 3; players++) {
      Duel game = new Duel();
      Set<PacketResult> receipts = EnumSet.noneOf(PacketResult.class);
      RollbackSession.builder(game.world, players, game::step)
          .join(players - 1, (to, packet) -> receipts.add(host.receive(packet[4], packet)))
          .advance(0);
      assertThat(receipts).containsExactly(PacketResult.UNEXPECTED);
    }
  }

  @Test
  void nonsenseUnderAValidCrcNeverThrows() {
    Random random = new Random(1);
    Set<PacketResult> receipts = EnumSet.noneOf(PacketResult.class);
    List<Packet> real = List.copyOf(match.sent);
    for (int i = 0; i < 5000; i++) {
      Packet old = real.get(random.nextInt(real.size()));
      byte[] bytes =
          PacketFormat.write(
              new Packet(old.from(), old.to(), 2, old.token(), 10_000 + i, old.body()));
      int length = bytes.length - Integer.BYTES;
      bytes[random.nextInt(Math.min(length, 120))] = (byte) random.nextInt();
      RollbackSession receiver = match.players.get(old.to()).session();
      receipts.add(
          receiver.receive(old.from(), Envelope.finish(ByteBuffer.wrap(bytes).position(length))));
      if (i % 50 == 0) {
        receiver.advance(0);
      }
    }
    assertThat(receipts)
        .contains(PacketResult.DAMAGED, PacketResult.UNEXPECTED, PacketResult.ACCEPTED);
  }

  @Test
  void theLargestUpdateFitsIntoAPacket() {
    Run run = new Run(0, 0, Collections.nCopies(14, Input.ABSENT));
    List<Run> runs =
        Collections.nCopies(PacketFormat.ROOM_FOR_RUNS / PacketFormat.bytesOf(run), run);
    Update update = new Update(0, 0, false, 0, Checkpoint.NONE, Collections.nCopies(8, 0L), runs);

    int others =
        PacketFormat.write(new Packet(0, 1, 8, 0, 1, update)).length
            - runs.size() * PacketFormat.bytesOf(run);

    assertThat(others + PacketFormat.ROOM_FOR_RUNS).isLessThanOrEqualTo(1200);
  }

  /** Returns an update that the guest might have sent. */
  private byte[] update(long sequence, Run... runs) {
    Update update =
        new Update(
            host.confirmedTick(), 0, true, 0, Checkpoint.NONE, List.of(0L, 0L), List.of(runs));
    return PacketFormat.write(new Packet(1, 0, 2, match.sent.get(0).token(), sequence, update));
  }
}
