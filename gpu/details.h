// The names and numbers that go with a Problem or a Finding. Each is stored and read by a typed
// key, so a misspelt key or a value of the wrong type does not compile.
#pragma once

#include <QVariantMap>
#include <initializer_list>
#include <type_traits>

#include "gpu/detail_keys.h"

namespace gpulab {

class Details {
 public:
  struct Entry {
    template <typename Value>
    Entry(DetailKey<Value> key, const std::type_identity_t<Value>& value)
        : name(key.name), stored(toVariant(value)) {}

    const char* name;
    QVariant stored;
  };

  Details() = default;
  Details(std::initializer_list<Entry> entries);

  // These are for files and links. Keys that only a later version knows are kept.
  static Details fromVariantMap(QVariantMap values);
  const QVariantMap& toVariantMap() const { return values_; }

  bool isEmpty() const { return values_.isEmpty(); }
  template <typename Value>
  bool has(DetailKey<Value> key) const {
    return values_.contains(key.name);
  }
  // A missing value reads as empty, zero or false.
  template <typename Value>
  Value get(DetailKey<Value> key) const {
    return qvariant_cast<Value>(values_.value(key.name));
  }
  SourceLine get(key::Line key) const;

  template <typename Value>
  void set(DetailKey<Value> key, const std::type_identity_t<Value>& value) {
    values_.insert(key.name, toVariant(value));
  }
  void insert(const Details& more) { values_.insert(more.values_); }
  template <typename Value>
  void remove(DetailKey<Value> key) {
    values_.remove(key.name);
  }

  bool operator==(const Details&) const = default;

 private:
  static QVariant toVariant(const QVariant& value) { return value; }
  static QVariant toVariant(const SourceLine& where);

  QVariantMap values_;
};

}  // namespace gpulab
