package dev.orrery.snapshot.model;

import com.google.inject.AbstractModule;
import com.google.inject.Inject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Hook;
import dev.orrery.managers.Query;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.UpdateType;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.Tag;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;

/** Binds one of every kind of thing that a world calls, each reporting to the {@link Referee}. */
final class Cast extends AbstractModule {
  record Mass(int grams) {}

  static final DataType<Mass> MASS = DataType.of(Mass.class);
  static final Tag MARKED = new Tag("marked");

  @Override
  protected void configure() {
    install(new SnapshotModule());
    ComponentBinder components = ComponentBinder.on(binder());
    components.simple(Actor.Restless.class, UpdateType.ALWAYS).storage(StoragePolicy.COMPACT);
    components.simple(Actor.Steady.class, UpdateType.WHEN_SIMULATING);
    components.custom(Actor.Managed.class, Manager.class);
    components.data(Mass.class);
    components.hook(Mass.class, MassHook.class);
    components.hook(Actor.Steady.class, SteadyHook.class);
    WorldBinder world = WorldBinder.on(binder());
    world.module(Director.class);
    world.resource(Referee.class).notCaptured();
    world.message(Mail.Note.class);
  }

  static final class Manager extends ComponentManager<Actor.Managed> {
    @Inject Referee referee;

    Manager() {
      super(Actor.Managed.class, StoragePolicy.COMPACT);
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule
          .add("update", step -> active(step).forEach(actor -> actor.update(step.delta())))
          .in(Phase.POST_ASYNC)
          .whenSimulating();
    }

    @Override
    protected void onInitialize(Actor.Managed actor) {
      referee.opened(actor, Referee.INITIALIZED - 1);
    }

    @Override
    protected void onActivated(Actor.Managed actor) {
      referee.opened(actor, Referee.ACTIVATED - 1);
    }

    @Override
    protected void onSimulationStarted(Actor.Managed actor) {
      referee.opened(actor, Referee.STARTED - 1);
    }

    @Override
    protected void onSimulationStopped(Actor.Managed actor) {
      referee.closed(actor, Referee.STARTED - 1);
    }

    @Override
    protected void onDeactivated(Actor.Managed actor) {
      referee.closed(actor, Referee.ACTIVATED - 1);
    }

    @Override
    protected void onDeinitialize(Actor.Managed actor) {
      referee.closed(actor, Referee.INITIALIZED - 1);
    }

    @Override
    protected void onMoved(Actor.Managed actor, int fromSlot, int toSlot) {
      referee.moved();
    }
  }

  static final class MassHook implements Hook<Mass> {
    @Inject Referee referee;

    @Override
    public void onAdd(long id, Mass mass) {
      referee.hook(() -> referee.hookedMasses.add(id));
    }

    @Override
    public void onChange(long id, Mass mass) {
      referee.hook(() -> referee.hookedMasses.contains(id));
    }

    @Override
    public void onRemove(long id, Mass mass) {
      referee.hook(() -> referee.hookedMasses.remove(id));
    }
  }

  static final class SteadyHook implements Hook<Actor.Steady> {
    @Inject Referee referee;

    @Override
    public void onAdd(long id, Actor.Steady actor) {
      referee.hook(() -> actor.depth == 0 && referee.hookedActors.add(actor));
    }

    @Override
    public void onRemove(long id, Actor.Steady actor) {
      referee.hook(() -> actor.depth == 0 && referee.hookedActors.remove(actor));
    }
  }

  /** Marks where a step's updates begin and end, and opens each kind of loop in between. */
  static final class Director extends WorldModule {
    @Inject Referee referee;
    @Inject Entities entities;

    @Override
    protected void initialize(Schedule schedule) {
      Query masses = entities.query(MASS);
      schedule.add("begin", step -> referee.updatesBegin()).priority(1);
      schedule.add("defer", step -> step.defer(referee::called)).in(Phase.ASYNC);
      schedule.add("chunks", masses.eachChunk((chunk, step) -> referee.called()));
      schedule.add("objects", masses.eachObject((id, step) -> referee.called()));
      schedule.add("end", step -> referee.updatesEnd()).in(Phase.POST_TRANSFORM);
    }

    @Override
    protected void onSimulationStarted() {
      referee.moduleStarted(true);
    }

    @Override
    protected void onSimulationStopped() {
      referee.moduleStarted(false);
    }

    @Override
    protected void onPauseChanged(boolean paused) {
      referee.called();
    }

    @Override
    protected void onCleared() {
      referee.cleared();
    }

    @Override
    protected void onRestored() {
      referee.called();
    }
  }
}
