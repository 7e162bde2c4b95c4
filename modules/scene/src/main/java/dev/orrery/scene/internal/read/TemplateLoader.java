package dev.orrery.scene.internal.read;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.world.AssetPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Reads files, and keeps each prefab so that all worlds of an injector parse it once. */
@Singleton
public final class TemplateLoader {
  private record Place(AssetRoot root, String path) {}

  /** A load that reaches this many nodes counts the rest before it builds them. */
  private static final int NODES_BEFORE_COUNTING = 100_000;

  private final Types types;
  private final Limits limits;
  private final Map<Place, Template> prefabs = new ConcurrentHashMap<>();

  @Inject
  TemplateLoader(Types types, Limits limits) {
    this.types = types;
    this.limits = limits;
  }

  /** Reads a scene, which is not kept. */
  public Template read(Source source, AssetRoot root) {
    return new Load(root, prefabs, false).read(source);
  }

  /**
   * Like {@link #read}, but throws {@link CancellationException} soon after the test turns true.
   */
  public Template readUnless(BooleanSupplier cancelled, Source source, AssetRoot root) {
    Load load = new Load(root, prefabs, false);
    load.cancelled = cancelled;
    return load.read(source);
  }

  /** Like {@link #read}, but a prefab that cannot be loaded is a warning and a placeholder. */
  public Template readWithPlaceholders(Source source, AssetRoot root) {
    return new Load(root, prefabs, true).read(source);
  }

  public Template prefab(AssetPath path, AssetRoot root) {
    Template known = prefabs.get(new Place(root, path.path()));
    return known != null ? known : new Load(root, prefabs, false).prefab(source(path, root));
  }

  /** Throws unless the bytes, once written to a path, have one root and do not hold themselves. */
  public void checkPrefab(byte[] bytes, AssetPath path, AssetRoot root) {
    // A prefab that is kept was read with the old file in it, so all are read anew.
    Load load = new Load(root, new HashMap<>(), true);
    String name = source(path, root).name();
    load.prefab(Source.of(name, bytes));
    if (load.cycle != null) {
      throw new SceneException(name, load.cycle, null);
    }
  }

  public static Source source(AssetPath path, AssetRoot root) {
    try {
      return root.source(path);
    } catch (IllegalArgumentException e) {
      throw new SceneException(path.path(), String.valueOf(e.getMessage()), e);
    }
  }

  public void forgetPrefabs() {
    prefabs.clear();
  }

  /** One call's reading of a file and of the prefabs below it. */
  private final class Load {
    private final AssetRoot root;
    private final Map<Place, Template> known;
    private final boolean placeholders;
    private final List<String> chain = new ArrayList<>();
    private final Map<String, SceneException> failed = new HashMap<>();

    // Each file is held to the limit, but many large prefabs must not add up to much more.
    private long budget = 4L * limits.objects();

    private @Nullable Source outermost;
    private boolean counted;
    private BooleanSupplier cancelled = () -> false;

    /** The message for the first chain of prefabs that led back to the outermost file. */
    private @Nullable String cycle;

    Load(AssetRoot root, Map<Place, Template> known, boolean placeholders) {
      this.root = root;
      this.known = known;
      this.placeholders = placeholders;
    }

    Template read(Source source) {
      outermost = chain.isEmpty() ? source : outermost;
      chain.add(source.name());
      try {
        return new TemplateReader(source, types, limits, new FileUses()).read();
      } finally {
        chain.remove(chain.size() - 1);
      }
    }

    Template prefab(Source source) {
      Place place = new Place(root, source.name());
      Template prefab = known.get(place);
      if (prefab == null) {
        prefab = read(source);
        if (prefab.rootCount != 1) {
          throw new SceneException(
              source.name(),
              "A prefab has one object without a parent, but this has "
                  + prefab.rootCount
                  + ". Put all under one root.",
              null);
        }
        known.put(place, prefab);
      }
      return prefab;
    }

    /** The prefabs of one file. Each is looked up, and its problems reported, once. */
    private final class FileUses implements TemplateReader.Prefabs {
      private final Map<Value, @Nullable Template> bySpelling = new HashMap<>();
      private final Set<Problem> reported = new HashSet<>();

      @Override
      public boolean countNodes(int nodes) {
        if (cancelled.getAsBoolean()) {
          throw new CancellationException();
        }
        budget -= nodes;
        if (!counted && 4L * limits.objects() - budget > NODES_BEFORE_COUNTING) {
          counted = true;
          budget =
              new ObjectCount(root, limits).isPastLimit(Objects.requireNonNull(outermost))
                  ? -1
                  : budget;
        }
        return budget >= 0;
      }

      @Override
      public @Nullable Template find(Value path, Problems problems) {
        if (!bySpelling.containsKey(path)) {
          problems.enter(Key.PREFAB.text);
          bySpelling.put(
              path,
              placeholders && chain.size() == 1
                  ? lookUpOrPlaceholder(path, problems)
                  : lookUp(path, problems));
          problems.leave();
        }
        return bySpelling.get(path);
      }

      /** A prefab with a broken one inside is replaced as a whole, so nothing is half there. */
      private @Nullable Template lookUpOrPlaceholder(Value path, Problems problems) {
        if (path.kind() != Value.Kind.TEXT) {
          return lookUp(path, problems);
        }
        Problems found = new Problems(chain.get(0));
        Template prefab = null;
        try {
          prefab = lookUp(path, found);
        } catch (SceneException tooManyErrors) {
          // They are listed below.
        }
        for (Problem problem : found.list()) {
          boolean inPrefab = !problem.file().equals(chain.get(0));
          if (inPrefab) {
            problems.add(
                new Problem(
                    Problem.Severity.WARNING,
                    problem.file(),
                    problem.line(),
                    problem.column(),
                    problem.object(),
                    problem.field(),
                    problem.message(),
                    problem.suggestion()));
          } else {
            problems.warn(
                path,
                problem.message()
                    + (prefab == null
                        ? " A placeholder stands in for each instance, and is saved as it was."
                        : ""),
                "");
          }
        }
        return prefab == null ? Template.placeholder(path.asText()) : prefab;
      }

      private @Nullable Template lookUp(Value path, Problems problems) {
        Source source;
        try {
          source = root.source(new AssetPath(path.asText()));
        } catch (IllegalArgumentException e) {
          problems.error(path, String.valueOf(e.getMessage()));
          return null;
        }
        String name = source.name();
        if (name.chars().anyMatch(Character::isISOControl)) {
          problems.error(
              path, "The path has a single backslash, which starts an escape. Write / or \\\\.");
          return null;
        }
        if (chain.contains(name)) {
          String message =
              "A prefab cannot hold itself: "
                  + String.join(" -> ", chain)
                  + " -> "
                  + name
                  + ". Remove one of these instances.";
          cycle = cycle == null && name.equals(chain.get(0)) ? message : cycle;
          problems.error(path, message);
          return null;
        }
        try {
          SceneException earlier = failed.get(name);
          if (earlier != null) {
            throw earlier;
          }
          Template prefab = chain.size() > limits.prefabNesting() ? null : prefab(source);
          if (prefab == null || prefab.prefabDepth >= limits.prefabNesting()) {
            problems.error(
                path, "Prefabs nest deeper here than the limit of " + limits.prefabNesting() + ".");
            return null;
          }
          String wrongCase = root.checkCase(new AssetPath(name));
          if (wrongCase != null) {
            problems.warn(
                path, "The path will not be found on every system: " + wrongCase + ".", "");
          }
          prefab.warnings.stream().filter(reported::add).forEach(problems::add);
          return prefab;
        } catch (SceneException e) {
          failed.put(name, e);
          e.problems().stream().filter(reported::add).forEach(problems::add);
          problems.error(path, "The prefab " + name + " cannot be loaded.");
          return null;
        }
      }
    }
  }
}
