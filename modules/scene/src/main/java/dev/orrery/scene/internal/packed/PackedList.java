package dev.orrery.scene.internal.packed;

import java.util.AbstractList;
import java.util.RandomAccess;

/**
 * An immutable list that makes its items when they are asked for. A {@code Value} keeps it, and
 * does not copy it.
 */
public abstract class PackedList<T> extends AbstractList<T> implements RandomAccess {}
