package dev.orrery.managers;

import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Notes each call as "owner call" in the {@link Journal}, and then does what a test has asked. */
class Probe extends Component implements Updatable {
  static final class Always extends Probe {}

  static final List<String> CALLBACKS =
      List.of("initialize", "activated", "started", "stopped", "deactivated", "deinitialize");

  final List<String> calls = new ArrayList<>();
  float lastDelta = -1;
  private final Map<String, Runnable> reactions = new HashMap<>();

  /** Creates an object that has a probe. */
  static Probe named(World world, String name) {
    return world.createObject(name).add(Probe.class);
  }

  Probe child(String name) {
    return owner().createChild(name).add(Probe.class);
  }

  /** Reacts to every call of this name: a callback, "update", or the text of a message. */
  Probe on(String call, Runnable reaction) {
    reactions.put(call, reaction);
    return this;
  }

  Probe once(String call, Runnable reaction) {
    return on(
        call,
        () -> {
          reactions.remove(call);
          reaction.run();
        });
  }

  Probe failOnce(String call) {
    return once(
        call,
        () -> {
          throw new IllegalStateException("broken " + call);
        });
  }

  int count(String call) {
    return Collections.frequency(calls, call);
  }

  List<String> callbacks() {
    return calls.stream().filter(CALLBACKS::contains).toList();
  }

  private void hear(String call) {
    calls.add(call);
    world().resource(Journal.class).note(owner().name() + " " + call);
    reactions.getOrDefault(call, () -> {}).run();
  }

  @OnMessage
  void receive(String message) {
    hear(message);
  }

  @Override
  public void update(float dt) {
    lastDelta = dt;
    hear("update");
  }

  @Override
  protected void onInitialize() {
    hear("initialize");
  }

  @Override
  protected void onActivated() {
    hear("activated");
  }

  @Override
  protected void onSimulationStarted() {
    hear("started");
  }

  @Override
  protected void onSimulationStopped() {
    hear("stopped");
  }

  @Override
  protected void onDeactivated() {
    hear("deactivated");
  }

  @Override
  protected void onDeinitialize() {
    hear("deinitialize");
  }
}
