package dev.orrery.world;

import com.google.inject.Inject;
import dev.orrery.world.spi.state.Restorer;
import dev.orrery.world.spi.state.StatePort;
import dev.orrery.world.spi.state.WorldImage;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The world's side of {@link StatePort}. */
final class WorldState implements StatePort {
  private final World world;
  private final Successors successors = new Successors();
  private final ObjectsState objects;
  private final ComponentsState components;
  private final MessagesState messages;
  private final Restoration restoration;

  @Inject
  WorldState(World world) {
    this.world = world;
    this.objects = new ObjectsState(world, successors);
    this.components = new ComponentsState(world, successors);
    this.messages = new MessagesState(world, successors);
    this.restoration = new Restoration(world, successors, objects, components, messages);
  }

  @Override
  public void enter(String action) {
    world.guard.enterBetweenSteps(action);
  }

  @Override
  public void exit() {
    world.guard.exitBetweenSteps();
  }

  @Override
  public void checkRestorable(String action) {
    List<WorldModule> modules = world.modules.ordered;
    for (int i = 0; i < modules.size(); i++) {
      String reason = modules.get(i).whyNotRestorable();
      if (reason != null) {
        throw new IllegalStateException(
            "Cannot %s in %s: its module %s could not be restored. %s"
                .formatted(action, world, modules.get(i).getClass().getName(), reason));
      }
    }
    if (!world.scheduler.deferred.isEmpty()) {
      throw new IllegalStateException(
          "Cannot %s in %s: deferred work is still queued, and code cannot be captured. Run an"
                  .formatted(action, world)
              + " update first.");
    }
  }

  @Override
  public void capture(WorldImage image) {
    int mark = world.faults.mark();
    world.modules.tell("onCapturing", WorldModule::onCapturing);
    world.faults.throwSince(mark);
    Clock clock = world.clock();
    image.tick = clock.tick;
    image.time = clock.time;
    image.speed = clock.speed;
    image.seed = world.seed;
    image.random = world.random.state();
    image.started = world.modules.areStarted();
    objects.capture(image);
    components.capture(image);
    messages.capture(image);
    // The map is reused as it is, unless it names functions that have been removed since.
    if (captureFunctions(image.functions) != image.functions.size()) {
      image.functions.clear();
      captureFunctions(image.functions);
    }
  }

  private int captureFunctions(Map<String, Boolean> enabled) {
    int count = 0;
    List<UpdateFunction> functions = world.scheduler.functions;
    for (int i = 0; i < functions.size(); i++) {
      UpdateFunction function = functions.get(i);
      if (!function.removed && function.phase() != Phase.PRESENT) {
        enabled.put(function.stableName, function.isEnabled());
        count++;
      }
    }
    return count;
  }

  @Override
  public void restore(WorldImage image, Restorer others) {
    restoration.run(image, others);
  }

  @Override
  public void endReplay() {
    world.state.furthestTick = world.clock().tick;
  }

  @Override
  public Object latest(Object instance) {
    return successors.latest(instance);
  }

  @Override
  public @Nullable Object originOf(Object object) {
    return ((GameObject) object).origin;
  }

  @Override
  public void setOrigin(Object object, Object origin) {
    ((GameObject) object).origin = origin;
  }

  @Override
  public List<Class<?>> capturedResources() {
    List<Class<?>> leftOut = world.blueprint.declared(CoreBindings.Role.NOT_CAPTURED);
    return world.blueprint.declared(CoreBindings.Role.RESOURCE).stream()
        .filter(type -> !leftOut.contains(type))
        .toList();
  }

  @Override
  public boolean canConstruct(Class<?> componentClass) {
    ComponentClass reflection = ComponentClass.of(componentClass);
    return reflection.hasInjectedConstructor || reflection.constructor != null;
  }

  @Override
  public Object standInObject(long id) {
    return new GameObject(world, id);
  }

  @Override
  public Object standInComponent(Class<?> componentClass) {
    return components.construct(componentClass);
  }

  @Override
  public Object destroyedComponent(Class<?> componentClass, Object owner) {
    Component component = components.construct(componentClass);
    component.bury((GameObject) owner);
    return component;
  }
}
