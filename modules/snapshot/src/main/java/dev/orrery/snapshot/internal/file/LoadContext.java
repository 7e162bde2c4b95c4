package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Decoder;
import dev.orrery.scene.spi.state.TypeNames;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.ImageRules;
import dev.orrery.snapshot.internal.MemoryBudget;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.snapshot.internal.UnknownData;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the parts of one load share: the image that they fill, and where their problems go. */
final class LoadContext {
  final SnapshotParts parts;
  final Types types;
  final Limits limits;
  final Problems problems;
  final Image image;
  final UnknownData kept = new UnknownData();
  final ReferenceReader references;
  final Decoder decoder;
  final MemoryBudget budget = new MemoryBudget();
  private final Set<String> missing = new HashSet<>();

  LoadContext(SnapshotParts parts, Limits limits, Problems problems) {
    this.parts = parts;
    this.types = parts.types;
    this.limits = limits;
    this.problems = problems;
    this.references = new ReferenceReader(this);
    this.decoder =
        Decoder.forSavedGame(references, problems, types.comparators, parts.spares, budget::spend);
    image = parts.newLoadedImage();
    image.unknownData = kept;
  }

  /** The highest slot or capacity that a file may name. Capacity grows by half, in blocks. */
  int maxSlots() {
    return (int) Math.min(4L * limits.objects() + 4096, ImageRules.MAX_SLOTS);
  }

  SceneException tooManyObjects(Value at) {
    return problems.fatal(
        at,
        "The file has more objects than the limit of "
            + maxObjects()
            + ". Raise it with SceneBinder.limits.",
        null);
  }

  int maxObjects() {
    return ImageRules.maxObjects(limits);
  }

  /** Reads one value, and turns what is wrong with it into a problem so that reading goes on. */
  void attempt(Value at, Consumer<Value> reader) {
    int depth = problems.depth();
    try {
      reader.accept(at);
    } catch (Item.Wrong wrong) {
      problems.error(Value.NULL.at(wrong.line, wrong.column), String.valueOf(wrong.getMessage()));
    } catch (SceneException fatal) {
      throw fatal;
    } catch (IllegalArgumentException wrong) {
      problems.error(at, String.valueOf(wrong.getMessage()));
    } catch (RuntimeException thrown) {
      problems.failure(at, "This could not be loaded", thrown);
    }
    while (problems.depth() > depth) {
      problems.leave();
    }
    // What the reader did not take has no place to be kept, and has been warned of.
    takeUnknown();
  }

  /** What was met below the current path and could not be used: fields, and references. */
  List<Unknown> takeUnknown() {
    return references.addUnresolved(decoder.takeUnknown(problems.depth()), problems.depth());
  }

  /** Whether the file has named a type that this program lacks. */
  boolean metUnknownType() {
    return !missing.isEmpty();
  }

  void each(List<Value> items, Consumer<Value> reader) {
    items.forEach(item -> attempt(item, reader));
  }

  /** The registered class of a name, or null with one warning for all its uses. */
  @Nullable Class<?> find(TypeNames names, String what, String name, Value at) {
    Class<?> type = names.find(name);
    if (type == null) {
      unknown(what, name, at, names.suggest(name));
    }
    return type;
  }

  void unknown(String what, String name, Value at, String suggestion) {
    if (missing.add(what + name)) {
      problems.warn(
          at,
          "This program has no %s %s. It has no effect, and is kept for the next save."
              .formatted(what, Value.of(name).brief()),
          suggestion);
    }
  }

  /** Like {@link #find} for a component type, which must be of the kind that the file has it as. */
  @Nullable Class<?> component(String name, Value at, boolean data) {
    Class<?> type = find(types.components, "component type", name, at);
    if (type != null && type.isRecord() != data) {
      throw new Item.Wrong(
          at,
          "%s is a %s component in this program, but the file has it as the other kind. Give the new type another name."
              .formatted(name, data ? "class" : "data"));
    }
    return type;
  }
}
