package dev.orrery.snapshot.internal;

import com.google.inject.Inject;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.managers.ManagerKind;
import dev.orrery.managers.spi.state.ManagersPort;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.spi.state.Spares;
import dev.orrery.scene.spi.state.TypeNames;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.scene.spi.value.Reflection;
import dev.orrery.snapshot.internal.tape.Shape;
import dev.orrery.snapshot.internal.tape.Shapes;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import dev.orrery.world.WorldScoped;
import dev.orrery.world.spi.FaultPort;
import dev.orrery.world.spi.GuardPort;
import dev.orrery.world.spi.ObjectPort;
import dev.orrery.world.spi.UserClass;
import dev.orrery.world.spi.state.ObjectsImage;
import dev.orrery.world.spi.state.StatePort;
import dev.orrery.world.spi.state.TagsImage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One world as snapshots see it: its ports, and what holds state beside its components. */
@WorldScoped
public final class SnapshotParts {
  /** See {@code Snapshots.COSMETIC}. */
  public static final Tag COSMETIC = new Tag("orrery:cosmetic");

  public final World world;
  public final StatePort core;
  public final Spares spares;
  public final ManagersPort managers;
  public final GuardPort guard;
  public final FaultPort faults;
  public final ObjectPort objects;

  private final Entities entities;
  public final Types types;
  public final Shapes shapes;

  /** The component classes, in an order that is the same in every run. */
  public final List<Class<?>> classes;

  /** The unknown types and fields of the last load. They are kept until the world is cleared. */
  public @Nullable UnknownData unknownData;

  private final IdentityHashMap<Class<?>, Integer> classNumbers = new IdentityHashMap<>();
  private int helperCount;
  private @Nullable List<SingletonHolder> holders;
  private @Nullable IdentityHashMap<Object, String> singletons;

  @Inject
  SnapshotParts(
      World world,
      StatePort core,
      ManagersPort managers,
      GuardPort guard,
      FaultPort faults,
      ObjectPort objects,
      Entities entities,
      Types types,
      Shapes shapes) {
    this.world = world;
    this.core = core;
    this.spares = new Spares(core::standInComponent);
    this.managers = managers;
    this.guard = guard;
    this.faults = faults;
    this.objects = objects;

    this.entities = entities;
    this.types = types;
    this.shapes = shapes;
    this.classes = types.componentTypes.stream().filter(type -> !type.isRecord()).toList();
    classes.forEach(type -> classNumbers.put(type, classNumbers.size()));
  }

  /** Returns an empty image, to be filled from a file. */
  public Image newLoadedImage() {
    Image image = new Image();
    core.prepareLoaded(image.world);
    return image;
  }

  /** Sets the bits of the indices of an image's cosmetic objects, and returns the set. */
  public BitSet findCosmetic(ObjectsImage objectsImage, BitSet into) {
    TagsImage tags = objectsImage.tags;
    for (int entry = 0; entry < tags.size(); entry++) {
      for (long left = tags.name(entry).equals(COSMETIC.name()) ? tags.bits(entry) : 0;
          left != 0;
          left &= left - 1) {
        into.set(tags.word(entry) << 6 | Long.numberOfTrailingZeros(left));
      }
    }
    return into;
  }

  public ManagerKind kindOf(Class<?> componentClass) {
    return entities.manager(componentClass.asSubclass(Component.class)).kind();
  }

  public String groupOf(Class<?> record) {
    return entities.manager(DataType.of(record.asSubclass(Record.class))).group();
  }

  /** Returns the position of a component class among the {@link #classes}. */
  public int numberOf(Class<?> componentClass) {
    return Objects.requireNonNull(classNumbers.get(componentClass));
  }

  /** Returns the shape of a data component, whose properties are its columns. */
  public Shape dataShape(Class<?> record) {
    types.data(record);
    return shapes.of(record);
  }

  /** Returns the shape of a column that is not primitive. */
  public Shape columnShape(Class<?> record, int field) {
    Shape shape = dataShape(record);
    int part = 0;
    while (shape.fields[part] != shape.type.properties().get(field)) {
      part++;
    }
    return shape.parts[part];
  }

  /** Returns the shape of a slot that refers to any object or component. */
  public Shape referenceShape() {
    return shapes.of(GameObject.class);
  }

  /**
   * Returns the resources, captured or not, and the other holders, each with its name. A field that
   * holds one only refers to it.
   */
  public IdentityHashMap<Object, String> singletons() {
    if (singletons == null) {
      IdentityHashMap<Object, String> all = new IdentityHashMap<>();
      holders().forEach(holder -> all.put(holder.instance(), holder.name()));
      types.resourceTypes.forEach(
          type ->
              all.put(
                  world.resource(type), Objects.requireNonNull(types.resources().nameOf(type))));
      all.keySet()
          .removeIf(
              each ->
                  each instanceof Record
                      || each instanceof Enum<?>
                      || Reflection.isJdk(each.getClass()));
      singletons = all;
    }
    return singletons;
  }

  /**
   * Returns one of the {@link #singletons}, and throws {@link IllegalArgumentException} if there is
   * none of this name.
   */
  public Object singletonNamed(String name) {
    Class<?> resource = types.resources().find(name);
    return resource != null
        ? world.resource(resource)
        : holders().stream()
            .filter(holder -> holder.name().equals(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "This program has no resource \""
                            + name
                            + "\", to which the field refers."))
            .instance();
  }

  /**
   * The resources and then the modules and helpers, each by name. Throws if one has a field it
   * cannot save.
   */
  public List<SingletonHolder> holders() {
    if (holders != null && helperCount != core.capturedHelpers().size()) {
      throw new IllegalStateException(
          "The @Captured fields of %s cannot be state: it was made after the first capture, by a provider whose type does not show them. Let the provider return that class, or inject it into a module."
              .formatted(UserClass.of(core.capturedHelpers().get(helperCount)).getName()));
    } else if (holders == null) {
      helperCount = core.capturedHelpers().size();
      Comparator<SingletonHolder> byName = Comparator.comparing(SingletonHolder::name);
      holders =
          Stream.concat(
                  core.capturedResources().stream().map(this::resource).sorted(byName),
                  modules().sorted(byName))
              .toList();
    }
    return holders;
  }

  private SingletonHolder resource(Class<?> declared) {
    Object instance = world.resource(declared);
    try {
      String name = Objects.requireNonNull(types.resources().nameOf(declared));
      return new SingletonHolder(false, declared, name, instance, types.ofInstance(instance));
    } catch (SceneException unsavable) {
      String hint =
          "%s is a resource, and so a part of the world's state. If it should not be, declare it with resource(%s.class).notCaptured()."
              .formatted(declared.getName(), declared.getSimpleName());
      List<Problem> problems = new ArrayList<>(unsavable.problems());
      problems.add(new Problem(Problem.Severity.ERROR, "", 0, 0, "", "", hint, ""));
      throw new SceneException(problems, unsavable);
    }
  }

  private Stream<SingletonHolder> modules() {
    List<Object> captured =
        Stream.concat(world.modules().stream(), core.capturedHelpers().stream())
            .filter(module -> !types.model.typeOf(UserClass.of(module)).properties().isEmpty())
            .toList();
    TypeNames names = new TypeNames(captured.stream().map(UserClass::of).toList());
    Map<Class<?>, Integer> counts = new HashMap<>();
    List<SingletonHolder> modules = new ArrayList<>();
    for (Object module : captured) {
      Class<?> type = UserClass.of(module);
      // Guice may make several helpers of one class, under different annotations.
      int count = counts.merge(type, 1, Integer::sum);
      modules.add(
          new SingletonHolder(
              true,
              type,
              names.nameOf(type) + (count == 1 ? "" : "#" + count),
              module,
              types.model.typeOf(type)));
    }
    return modules.stream();
  }

  /**
   * Throws unless the world could make a new component of this class to replace a destroyed one.
   */
  public void checkConstructible(Class<?> component) {
    if (!core.canConstruct(component)) {
      throw new IllegalStateException(
          ("Cannot capture %s: a restore constructs again what has been destroyed, but it has"
                  + " neither a no-argument nor an @Inject constructor. Give it one, which may be"
                  + " private, and make it static if it is nested.")
              .formatted(component.getName()));
    }
  }

  /**
   * Locks the world for work that reads or replaces all of its state. {@code core.exit()} must
   * follow.
   */
  public void enter(String action) {
    core.enter(action);
    try {
      managers.checkNotLooping(action);
    } catch (IllegalStateException looping) {
      core.exit();
      throw looping;
    }
  }
}
