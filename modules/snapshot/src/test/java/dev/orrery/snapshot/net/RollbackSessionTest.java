package dev.orrery.snapshot.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.orrery.snapshot.net.Duel.Shot;
import dev.orrery.snapshot.net.Match.Player;
import dev.orrery.world.EventReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RollbackSessionTest {
  private static final Transport NOWHERE = (to, packet) -> {};

  @ParameterizedTest
  @CsvSource({"2, 2, 8", "2, 0, 8", "3, 1, 3", "3, 0, 0", "4, 60, 60"})
  void playersAgreeOverABadLink(int players, int delay, int prediction) {
    Match match = new Match(players, delay);
    for (int player = 0; player < players; player++) {
      match.add(player, options -> options.inputDelay(delay).maxPrediction(prediction));
    }

    match.play(80);

    match.assertAllAgree();
    assertThat(match.receipts).containsOnly(PacketResult.ACCEPTED, PacketResult.DUPLICATE);
    assertThat(match.players.get(1).game().replayedSteps > 0).isEqualTo(prediction > 0);
  }

  @Test
  void eightPlayersJoinOneByOneWithOptionsOfTheirOwn() {
    Match match = new Match(8, 1);
    match.add(0);
    match.run(150);
    for (int player = 1; player < 8; player++) {
      int ticks = player - 1;
      Player guest =
          match.add(player, options -> options.inputDelay(ticks).maxPrediction(2 * ticks));
      assertThat(guest.session().confirmedTick()).isEqualTo(-1);
      match.run(5);
    }

    match.play(20);

    match.assertAllAgree();
    assertThat(match.players.get(7).game().inputs).doesNotContainKey(149L);
  }

  @Test
  void anInputTakesEffectAfterTheDelay() {
    Duel game = new Duel();
    RollbackSession session =
        RollbackSession.builder(game.world, 1, game::step).inputDelay(3).host(NOWHERE);

    for (int input = 10; input < 15; input++) {
      assertThat(session.advance(input)).isTrue();
    }

    assertThat(game.inputs.values().stream().map(all -> all.get(0).value()))
        .containsExactly(0L, 0L, 0L, 10L, 11L);
    assertThat(session.confirmedTick()).isEqualTo(5);
  }

  @Test
  void theHostWaitsForASilentGuestUntilItIsDroppedAndThePlaceCanBeTakenAgain() {
    Match match = new Match(3, 2);
    Player host = match.add(0);
    match.add(1);
    match.add(2);
    match.play(20);

    Player gone = match.players.remove(2);
    match.run(40);
    long stalled = host.game().tick();
    assertThat(stalled).isEqualTo(host.session().confirmedTick() + 8);
    assertThat(host.session().advance(1)).isFalse();

    host.session().drop(2);
    match.players.put(2, gone);
    match.run(40);
    assertThat(match.receipts).contains(PacketResult.UNEXPECTED);
    assertThat(host.session().confirmedTick()).isGreaterThan(stalled);
    assertThat(match.players.get(1).game().world.findByKey("player2")).isNull();

    match.add(2);
    match.play(20);
    match.assertAllAgree();
  }

  @Test
  void aGuestKeepsPaceWithTheHost() {
    Match match = new Match(2, 3);
    Player host = match.add(0, options -> options.maxPrediction(30));
    Player guest = match.add(1, options -> options.maxPrediction(30));
    match.play(10);
    for (int i = 0; i < 15; i++) {
      guest.session().advance(0);
    }
    long before = host.game().tick();

    match.run(200);

    assertThat(host.game().tick()).isEqualTo(before + 200);
    assertThat(guest.game().tick() - host.game().tick()).isBetween(-4L, 4L);
  }

  @Test
  void bothSidesReportADesyncOnce() {
    Match match = new Match(2, 4);
    Player host = match.add(0, options -> options.maxPrediction(0));
    Player guest = match.add(1, options -> options.maxPrediction(0));
    match.play(10);
    long changed = guest.game().tick();

    guest.game().world.createObject("only here");
    match.play(30);

    assertThat(host.session().desyncs()).hasSize(1);
    DesyncReport report = host.session().desyncs().get(0);
    assertThat(report.tick()).isBetween(changed + 1, changed + 8);
    assertThat(report.player()).isEqualTo(1);
    assertThat(report.checksumHere()).isEqualTo(host.game().checksums.get(report.tick()));
    assertThat(guest.session().desyncs())
        .containsExactly(
            new DesyncReport(0, report.tick(), report.checksumThere(), report.checksumHere()));
  }

  @Test
  void everyShotThatReallyHappenedIsHeardOnce() {
    Match match = new Match(2, 5);
    Player host = match.add(0);
    EventReader<Shot> sound = host.game().world.events(Shot.class).presentationReader();
    match.add(1);

    match.play(100);

    List<Shot> heard = new ArrayList<>();
    sound.read(heard::add);
    assertThat(host.game().shots).anyMatch(shot -> shot.player() == 1);
    assertThat(heard).doesNotHaveDuplicates().containsAll(host.game().shots);
  }

  @Test
  void eachPlayersRecordingPlaysBackExactly() {
    Match match = new Match(2, 6);
    match.add(0);
    match.run(13);
    match.add(1);
    match.play(50);

    for (Player player : match.players.values()) {
      Duel viewer = new Duel();
      Replay replay = Replay.start(player.session().recording(), viewer.world, viewer::step);
      while (replay.advance()) {
        assertThat(viewer.replayedSteps).isZero();
      }
      assertThat(viewer.checksums)
          .isEqualTo(
              new TreeMap<>(player.game().checksums)
                  .headMap(player.session().confirmedTick(), true));
    }
  }

  @Test
  void aReplayRefusesDamagedBytesAndNoticesAnotherGame() {
    Match match = new Match(1, 7);
    Player host = match.add(0);
    match.run(8);
    byte[] recording = host.session().recording();
    Duel viewer = new Duel();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Replay.start(Arrays.copyOf(recording, 99), viewer.world, viewer::step))
        .withMessageContaining("changed or cut short");
    assertThat(viewer.world.objectCount()).isZero();

    Replay replay = Replay.start(recording, viewer.world, inputs -> viewer.world.update(1));
    for (int i = 0; i < 7; i++) {
      replay.advance();
    }
    assertThatIllegalStateException()
        .isThrownBy(replay::advance)
        .withMessageContaining("At tick 8");
  }

  @Test
  void misuseIsRefused() {
    Duel game = new Duel();
    RollbackSession.Builder builder = RollbackSession.builder(game.world, 2, game::step);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.join(2, NOWHERE))
        .withMessage("The number of a guest must be from 1 to 1, but is 2.");
    assertThatIllegalArgumentException().isThrownBy(() -> builder.inputDelay(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> builder.maxPrediction(61));
    RollbackSession guest = builder.join(1, NOWHERE);
    assertThatIllegalStateException().isThrownBy(() -> guest.drop(1));
    assertThatIllegalStateException().isThrownBy(guest::recording);

    RollbackSession bypassed = builder.host(NOWHERE);
    game.world.update(1);
    assertThatIllegalStateException()
        .isThrownBy(() -> bypassed.advance(0))
        .withMessageContaining("only through the session");

    RollbackSession idle = RollbackSession.builder(game.world, 1, inputs -> {}).host(NOWHERE);
    assertThatIllegalStateException()
        .isThrownBy(() -> idle.advance(0))
        .withMessageContaining("must call world.update once");
    assertThatIllegalStateException()
        .isThrownBy(() -> idle.advance(0))
        .withMessageContaining("start a new session");
  }
}
