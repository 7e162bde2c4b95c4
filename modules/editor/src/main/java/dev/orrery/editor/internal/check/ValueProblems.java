package dev.orrery.editor.internal.check;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.hierarchy.Walk;
import dev.orrery.editor.internal.port.DocumentPort;
import dev.orrery.editor.internal.port.Finding;
import dev.orrery.editor.internal.port.ProblemList;
import dev.orrery.editor.internal.widget.ComponentNames;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import dev.orrery.world.asset.Assets;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the document's problems in step with the values of the edited scene. The selection is
 * checked as soon as it is edited. The whole scene is checked a little at each {@link #refresh},
 * since an edit of one object can break another, and again from time to time, since files change.
 */
public final class ValueProblems {
  private static final String VALUES = "values";
  private static final String ANNOTATIONS = "annotations";
  private static final long SLICE_NANOS = 15_000_000;
  private static final long MIN_REST_NANOS = 1_000_000_000;
  private static final int REST_FACTOR = 30;

  private final Document document;
  private final ProblemList problems;
  private final Rules rules = new Rules();
  private final Map<GameObject, List<Finding>> found = new LinkedHashMap<>();
  private final Map<AssetPath, Optional<String>> assets = new HashMap<>();
  private final Deque<GameObject> waiting = new ArrayDeque<>();
  private @Nullable World world;
  private boolean edited = true;
  private long passNanos;
  private long restEnds;
  private int revision;

  public ValueProblems(Document document) {
    this.document = document;
    DocumentPort port = Internals.of(document);
    problems = port.problems();
    port.onCodeReloaded(this::forget);
    document.addListener(this::changed);
  }

  public Rules rules() {
    return rules;
  }

  /** Returns a number that changes whenever {@link #faultsOf} may give something new. */
  public int revision() {
    return revision;
  }

  /** Checks one component of the shown world now. */
  public List<Fault> faultsOf(Object component) {
    PropertyType type = savableType(UserClass.of(component));
    boolean inPrefab = Internals.of(document).prefabs().isEditingPrefab();
    return type == null
        ? List.of()
        : ValueCheck.of(component, type, rules, this::checkAsset, inPrefab);
  }

  /** Does the next slice of the work. In play, the edited scene's problems stay as they are. */
  public void refresh() {
    if (document.play().isActive()) {
      revision++;
      return;
    }
    followWorld();
    if (edited || (waiting.isEmpty() && System.nanoTime() - restEnds > 0)) {
      startPass();
    } else if (waiting.isEmpty()) {
      return;
    }
    checkForOneSlice(waiting);
    if (waiting.isEmpty()) {
      restEnds = System.nanoTime() + Math.max(MIN_REST_NANOS, REST_FACTOR * passNanos);
    }
  }

  private void changed(Document.Aspect aspect) {
    if (aspect == Document.Aspect.SELECTION) {
      return;
    }
    edited = true;
    revision++;
    // Play may be pressed before the next refresh, and must know of the value that was just typed.
    if (aspect == Document.Aspect.VALUES
        && !document.play().isActive()
        && !document.history().isGrouping()) {
      followWorld();
      checkForOneSlice(new ArrayDeque<>(document.selection().objects()));
    }
  }

  private void followWorld() {
    if (world != document.world()) {
      forget();
      world = document.world();
      List<PropertyType> types =
          document.componentTypes().stream()
              .flatMap(type -> Stream.ofNullable(savableType(type)))
              .toList();
      problems.publish(
          ANNOTATIONS,
          rules.mistakesIn(types).stream().map(text -> Finding.error(text, "", 0)).toList());
    }
  }

  private void forget() {
    world = null;
    rules.clear();
    found.clear();
    waiting.clear();
    assets.clear();
    edited = true;
  }

  private void startPass() {
    edited = false;
    passNanos = 0;
    revision++;
    assets.clear();
    waiting.clear();
    Walk.over(
        document.roots(), (object, depth) -> !object.hasTag(Scenes.UNSAVED) && waiting.add(object));
  }

  private void checkForOneSlice(Deque<GameObject> objects) {
    long start = System.nanoTime();
    for (long now = start;
        !objects.isEmpty() && now - start < SLICE_NANOS;
        now = System.nanoTime()) {
      GameObject object = objects.remove();
      List<Finding> findings = object.isAlive() ? findingsOf(object) : List.of();
      if (findings.isEmpty()) {
        found.remove(object);
      } else {
        found.put(object, findings);
      }
    }
    passNanos += System.nanoTime() - start;
    found.keySet().removeIf(object -> !object.isAlive());
    problems.publish(VALUES, found.values().stream().flatMap(List::stream).toList());
  }

  private List<Finding> findingsOf(GameObject object) {
    List<Finding> findings = new ArrayList<>();
    for (Object component : document.components(object)) {
      for (Fault fault : faultsOf(component)) {
        String where =
            Widgets.nameOf(object)
                + ": "
                + ComponentNames.of(document, UserClass.of(component))
                + fault.path();
        findings.add(
            fault.error()
                ? Finding.error(fault.message(), where, document.idOf(object))
                : Finding.warning(fault.message(), where, document.idOf(object)));
      }
    }
    return findings;
  }

  private @Nullable String checkAsset(AssetPath path) {
    return assets
        .computeIfAbsent(
            path,
            same ->
                Optional.ofNullable(document.world().module(Assets.class).findProblem(path))
                    .map(problem -> path + ": " + problem.message()))
        .orElse(null);
  }

  private @Nullable PropertyType savableType(Class<?> type) {
    try {
      return document.typeOf(type);
    } catch (SceneException shownByTheInspector) {
      return null;
    }
  }
}
