package dev.orrery.snapshot.net;

import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.World;
import java.util.function.Consumer;

/** What a session was built with. */
record Settings(
    World world,
    int players,
    int localPlayer,
    int inputDelay,
    int maxPrediction,
    Consumer<PlayerInputs> step,
    Transport transport) {
  Snapshots snapshots() {
    return world.module(Snapshots.class);
  }
}
