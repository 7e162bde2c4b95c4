package dev.orrery.world.internal.objects;

import dev.orrery.world.Tag;
import dev.orrery.world.internal.base.Capacity;
import dev.orrery.world.spi.state.TagsImage;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which objects have which tags, indexed both by tag and by object, so that the cost for one object
 * does not depend on the tags of others.
 */
public final class Tags {
  /** Some tags without members are kept, so that one which comes and goes allocates nothing. */
  private static final int UNUSED_ALWAYS_KEPT = 32;

  private final Map<String, TagMembers> byName = new HashMap<>();

  // The same values, to walk without an iterator.
  private final List<TagMembers> all = new ArrayList<>();

  private int unused;

  // By object index: one of its tags, and any others. An emptied set stays for the next object.
  private @Nullable TagMembers[] firstTag = {};
  private final Int2ObjectOpenHashMap<ObjectOpenHashSet<TagMembers>> otherTags =
      new Int2ObjectOpenHashMap<>(0);

  public boolean has(int index, Tag tag) {
    TagMembers members = membersOf(tag);
    return members != null && members.contains(index);
  }

  /** An object's tags, sorted by name. */
  public List<Tag> of(int index) {
    Set<TagMembers> others = otherTags.get(index);
    return Stream.concat(
            Stream.ofNullable(firstOf(index)), others == null ? Stream.empty() : others.stream())
        .map(members -> members.tag)
        .sorted(Comparator.comparing(Tag::name))
        .toList();
  }

  @Nullable TagMembers membersOf(Tag tag) {
    return byName.get(tag.name());
  }

  /** Returns whether it changed anything. */
  boolean set(int index, Tag tag, boolean present) {
    if (present == has(index, tag)) {
      return false;
    }
    flip(index, obtain(tag.name()));
    forgetUnused();
    return true;
  }

  void removeAll(int index) {
    TagMembers first = firstOf(index);
    if (first != null) {
      flip(index, first);
    }
    Set<TagMembers> others = otherTags.isEmpty() ? null : otherTags.get(index);
    if (others != null && !others.isEmpty()) {
      for (TagMembers members : others) {
        flipBit(index, members);
      }
      others.clear();
    }
    forgetUnused();
  }

  private @Nullable TagMembers firstOf(int index) {
    return index < firstTag.length ? firstTag[index] : null;
  }

  private TagMembers obtain(String name) {
    TagMembers members = byName.get(name);
    if (members == null) {
      members = new TagMembers(new Tag(name));
      byName.put(name, members);
      all.add(members);
      unused++;
    }
    return members;
  }

  /** Gives an object a tag that it lacks, or takes away one that it has. */
  private void flip(int index, TagMembers members) {
    flipBit(index, members);
    if (members.contains(index)) {
      addTo(index, members);
    } else if (firstTag[index] == members) {
      firstTag[index] = null;
    } else {
      otherTags.get(index).remove(members);
    }
  }

  private void flipBit(int index, TagMembers members) {
    unused -= members.isEmpty() ? 1 : 0;
    members.flip(index);
    unused += members.isEmpty() ? 1 : 0;
  }

  private void addTo(int index, TagMembers members) {
    if (index >= firstTag.length) {
      firstTag = Arrays.copyOf(firstTag, Capacity.above(index));
    }
    if (firstTag[index] == null) {
      firstTag[index] = members;
    } else {
      otherTags.computeIfAbsent(index, key -> new ObjectOpenHashSet<>(2)).add(members);
    }
  }

  private void forgetUnused() {
    if (unused > UNUSED_ALWAYS_KEPT && 2 * unused > all.size()) {
      all.stream()
          .filter(TagMembers::isEmpty)
          .forEach(members -> byName.remove(members.tag.name()));
      all.removeIf(TagMembers::isEmpty);
      unused = 0;
    }
  }

  /** Writes the tags that have members, reusing the image's arrays. */
  public void capture(TagsImage image) {
    image.clear();
    for (int i = 0; i < all.size(); i++) {
      TagMembers members = all.get(i);
      for (int word = members.nextWord(0); word >= 0; word = members.nextWord(word + 1)) {
        image.add(members.tag.name(), word, members.word(word));
      }
    }
  }

  /** Changes only the memberships that differ from the image. */
  public void restore(TagsImage image) {
    int wanted = 0;
    for (int entry = 0; entry < image.size(); entry++) {
      TagMembers members = obtain(image.name(entry));
      setWord(members, image.word(entry), image.bits(entry));
      wanted += Long.bitCount(image.bits(entry));
    }
    if (memberships() > wanted) {
      removeSurplus(image);
    }
    forgetUnused();
  }

  private int memberships() {
    int count = 0;
    for (int i = 0; i < all.size(); i++) {
      count += all.get(i).size();
    }
    return count;
  }

  /** Empties the words that the image lacks. */
  private void removeSurplus(TagsImage image) {
    IdentityHashMap<TagMembers, IntSet> captured = new IdentityHashMap<>();
    for (int entry = 0; entry < image.size(); entry++) {
      captured
          .computeIfAbsent(obtain(image.name(entry)), key -> new IntOpenHashSet())
          .add(image.word(entry));
    }
    for (TagMembers members : all) {
      IntSet words = captured.getOrDefault(members, IntSet.of());
      for (int word = members.nextWord(0); word >= 0; word = members.nextWord(word + 1)) {
        if (!words.contains(word)) {
          setWord(members, word, 0);
        }
      }
    }
  }

  private void setWord(TagMembers members, int word, long bits) {
    for (long differing = members.word(word) ^ bits; differing != 0; differing &= differing - 1) {
      flip(word << 6 | Long.numberOfTrailingZeros(differing), members);
    }
  }
}
