package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.input.ActionMap;
import dev.orrery.draw.input.Actions;
import dev.orrery.draw.input.ActionsModule;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.snapshot.net.PlayerInputs;
import dev.orrery.snapshot.net.RollbackSession;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Actions with snapshots, which their own artifact cannot see. */
class ActionsRollbackTest {
  static final class Jumps {
    final int[] byPlayer = new int[2];
  }

  private final WorldFactory worlds =
      WorldFactory.of(
          new ActionsModule(ActionMap.builder().action("jump", KeyCode.SPACE).build()),
          new SnapshotModule(),
          binder -> WorldBinder.on(binder).resource(Jumps.class));
  private final World here = worlds.create(RunMode.SIMULATION);
  private final World there = worlds.create(RunMode.SIMULATION);

  @AfterEach
  void close() {
    here.close();
    there.close();
  }

  @Test
  void aKeyThatWasHeldAtASaveIsNotPressedAgainAfterTheLoad(@TempDir Path folder)
      throws IOException {
    here.resource(Input.class).press(KeyCode.SPACE);
    here.update(1);
    here.module(SavedGames.class).save(folder.resolve("save.json"));

    assertThat(there.module(SavedGames.class).load(folder.resolve("save.json"))).isEmpty();
    Actions actions = there.resource(Actions.class);
    actions.feed(0, here.resource(Actions.class).input());
    there.update(1);

    assertThat(actions.isDown("jump")).isTrue();
    assertThat(actions.wasPressed("jump")).isFalse();
  }

  @Test
  void keysInAPauseLeaveTheStateAlone() {
    here.update(1);
    long before = here.module(Snapshots.class).checksum();

    here.setPaused(true);
    here.resource(Input.class).press(KeyCode.SPACE);
    here.update(1);

    assertThat(here.resource(Actions.class).wasPressed("jump")).isTrue();
    assertThat(here.module(Snapshots.class).checksum()).isEqualTo(before);
  }

  @Test
  void everyTapCountsOnceOnBothSidesOfASlowLink() {
    Queue<byte[]> toGuest = new ArrayDeque<>();
    Queue<byte[]> toHost = new ArrayDeque<>();
    RollbackSession host =
        RollbackSession.builder(here, 2, inputs -> step(here, inputs))
            .host((player, packet) -> toGuest.add(packet));
    RollbackSession guest =
        RollbackSession.builder(there, 2, inputs -> step(there, inputs))
            .join(1, (player, packet) -> toHost.add(packet));

    for (int frame = 0; frame < 300; frame++) {
      if (frame >= 100 && frame < 200 && frame % 10 == 0) {
        here.resource(Input.class).press(KeyCode.SPACE);
        here.resource(Input.class).release(KeyCode.SPACE);
      }
      host.advance(here.resource(Actions.class).readDevices());
      guest.advance(there.resource(Actions.class).readDevices());
      while (frame % 5 == 4 && !toGuest.isEmpty()) {
        guest.receive(0, toGuest.remove());
      }
      while (!toHost.isEmpty()) {
        host.receive(1, toHost.remove());
      }
    }

    assertThat(host.desyncs()).isEmpty();
    assertThat(here.resource(Jumps.class).byPlayer).containsExactly(10, 0);
    assertThat(there.resource(Jumps.class).byPlayer).containsExactly(10, 0);
  }

  private static void step(World world, PlayerInputs inputs) {
    Actions actions = world.resource(Actions.class);
    for (int player = 0; player < 2; player++) {
      actions.feed(player, inputs.of(player));
    }
    world.update(1 / 60f);
    for (int player = 0; player < 2; player++) {
      world.resource(Jumps.class).byPlayer[player] +=
          actions.player(player).wasPressed("jump") ? 1 : 0;
    }
  }
}
