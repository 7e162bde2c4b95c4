package dev.orrery.snapshot.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** Several players in one process, joined by a bad link. */
final class Match {
  record Player(Duel game, RollbackSession session) {}

  final Map<Integer, Player> players = new TreeMap<>();
  final Set<PacketResult> receipts = EnumSet.noneOf(PacketResult.class);
  final List<Packet> sent = new ArrayList<>();

  private final int places;
  private final BadLink link;

  Match(int places, long seed) {
    this.places = places;
    this.link = new BadLink(seed);
  }

  Player add(int number) {
    return add(number, options -> options);
  }

  Player add(int number, UnaryOperator<RollbackSession.Builder> options) {
    Duel game = number == 0 ? new Duel().withCargo() : new Duel();
    RollbackSession.Builder builder =
        options.apply(RollbackSession.builder(game.world, places, game::step));
    Transport transport =
        (to, packet) -> {
          sent.add(PacketFormat.read(packet));
          link.carry(() -> deliver(number, to, packet));
        };
    Player player =
        new Player(game, number == 0 ? builder.host(transport) : builder.join(number, transport));
    players.put(number, player);
    return player;
  }

  private void deliver(int from, int to, byte[] packet) {
    Player receiver = players.get(to);
    if (receiver != null) {
      receipts.add(receiver.session().receive(from, packet));
    }
  }

  void run(int frames) {
    for (int i = 0; i < frames; i++) {
      link.nextFrame();
      players.forEach(
          (number, player) -> player.session().advance(Duel.buttons(number, player.game().tick())));
    }
  }

  void runUntil(BooleanSupplier done) {
    for (int frame = 0; !done.getAsBoolean(); frame++) {
      assertThat(frame).as("frames waited").isLessThan(3000);
      run(1);
    }
  }

  /** Runs until everybody plays, and has confirmed so many more ticks. */
  void play(int ticks) {
    Player host = players.get(0);
    runUntil(
        () -> {
          List<Input> last = host.game().inputs.get(host.session().confirmedTick() - 1);
          return last != null && players.keySet().stream().allMatch(n -> last.get(n).present());
        });
    long goal = host.session().confirmedTick() + ticks;
    runUntil(() -> players.values().stream().allMatch(p -> p.session().confirmedTick() >= goal));
  }

  void assertAllAgree() {
    Player host = players.get(0);
    for (Player player : players.values()) {
      long last = Math.min(host.session().confirmedTick(), player.session().confirmedTick());
      Map<Long, Long> confirmed = new TreeMap<>(player.game().checksums).headMap(last, true);
      assertThat(confirmed).isNotEmpty();
      assertThat(host.game().checksums).containsAllEntriesOf(confirmed);
      assertThat(player.session().desyncs()).isEmpty();
    }
  }
}
