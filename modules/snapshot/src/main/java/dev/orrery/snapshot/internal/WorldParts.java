package dev.orrery.snapshot.internal;

import com.google.inject.Inject;
import dev.orrery.managers.Entities;
import dev.orrery.managers.spi.state.ManagersPort;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.spi.state.TypeNames;
import dev.orrery.world.Component;
import dev.orrery.world.World;
import dev.orrery.world.WorldModule;
import dev.orrery.world.WorldScoped;
import dev.orrery.world.spi.ComponentPort;
import dev.orrery.world.spi.FaultPort;
import dev.orrery.world.spi.GuardPort;
import dev.orrery.world.spi.ObjectPort;
import dev.orrery.world.spi.state.StatePort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One world as snapshots see it: its ports, and what holds state beside its components. */
@WorldScoped
public final class WorldParts {
  public final World world;
  public final StatePort core;
  public final ManagersPort managers;
  public final GuardPort guard;
  public final FaultPort faults;
  public final ObjectPort objects;
  public final ComponentPort components;
  public final Entities entities;
  public final Types types;

  /** What the last load could not use, until the world is cleared. */
  public @Nullable Leftovers leftovers;

  private @Nullable List<Holder> holders;

  @Inject
  WorldParts(
      World world,
      StatePort core,
      ManagersPort managers,
      GuardPort guard,
      FaultPort faults,
      ObjectPort objects,
      ComponentPort components,
      Entities entities,
      Types types) {
    this.world = world;
    this.core = core;
    this.managers = managers;
    this.guard = guard;
    this.faults = faults;
    this.objects = objects;
    this.components = components;
    this.entities = entities;
    this.types = types;
  }

  /** Captures all but fields, for a caller that reads those from the world itself, at once. */
  public Image outline(Image image) {
    core.capture(image.world);
    image.world.posts.sort();
    managers.capture(image.managers, null);
    return image;
  }

  /** The resources and then the modules, each by name. Throws if one has a field it cannot save. */
  public List<Holder> holders() {
    if (holders == null) {
      Comparator<Holder> byName = Comparator.comparing(Holder::name);
      holders =
          Stream.concat(
                  core.capturedResources().stream().map(this::resource).sorted(byName),
                  modules().sorted(byName))
              .toList();
    }
    return holders;
  }

  private Holder resource(Class<?> declared) {
    Object instance = world.resource(declared);
    try {
      String name = Objects.requireNonNull(types.resources.nameOf(declared));
      return new Holder(false, declared, name, instance, types.message(instance));
    } catch (SceneException unsavable) {
      String hint =
          "%s is a resource, and so a part of the world's state. If it should not be, declare it with resource(%s.class).notCaptured()."
              .formatted(declared.getName(), declared.getSimpleName());
      List<Problem> problems = new ArrayList<>(unsavable.problems());
      problems.add(new Problem(Problem.Severity.ERROR, "", 0, 0, "", "", hint, ""));
      throw new SceneException(problems, unsavable);
    }
  }

  private Stream<Holder> modules() {
    List<WorldModule> captured =
        world.modules().stream()
            .filter(module -> !types.model.typeOf(module.getClass()).properties().isEmpty())
            .toList();
    TypeNames names = new TypeNames(captured.stream().map(Object::getClass).toList());
    return captured.stream()
        .map(
            module -> {
              Class<?> type = module.getClass();
              return new Holder(
                  true,
                  type,
                  Objects.requireNonNull(names.nameOf(type)),
                  module,
                  types.model.typeOf(type));
            });
  }

  /** Throws unless the world could make a new component of this class to stand for a dead one. */
  public void checkConstructible(Class<?> component) {
    if (!core.canConstruct(component)) {
      throw new IllegalStateException(
          ("Cannot capture %s: a restore constructs anew what has been destroyed, but it has"
                  + " neither a no-argument nor an @Inject constructor. Give it one, which may be"
                  + " private, and make it static if it is nested.")
              .formatted(component.getName()));
    }
  }

  /** How many components of its own class come before a live one on its owner. */
  public int ordinalOf(Component component) {
    int ordinal = 0;
    for (Component at = components.previous(component); at != null; at = components.previous(at)) {
      ordinal += at.getClass() == component.getClass() ? 1 : 0;
    }
    return ordinal;
  }

  /** The world that a component is or was in, or null if it has never been added. */
  public static @Nullable World worldOf(Component component) {
    try {
      return component.world();
    } catch (IllegalStateException neverAdded) {
      return null;
    }
  }
}
