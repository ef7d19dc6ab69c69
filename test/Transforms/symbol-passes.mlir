// RUN: py-opt %s -symbol-dce | FileCheck %s --check-prefix=DCE
// RUN: py-opt %s -symbol-privatize=exclude=entry -symbol-dce | FileCheck %s --check-prefix=PRIVATE
// RUN: py-opt %s -duplicate-function-elimination | FileCheck %s --check-prefix=MERGED

// DCE:       module {
// DCE-NEXT:    memref.global "private" @table : memref<2xi8>
// MERGED:       module {
// MERGED-NEXT:    memref.global "private" @dead_table : memref<2xi8>
// MERGED-NEXT:    memref.global "private" @table : memref<2xi8>
// PRIVATE:       module {
// PRIVATE-NEXT:    memref.global "private" @table : memref<2xi8>
memref.global "private" @dead_table : memref<2xi8>
memref.global "private" @table : memref<2xi8>
// MERGED-LABEL:   func.func private @dead_cycle(
// MERGED-SAME:        ) {
// MERGED-NEXT:      call @dead_cycle() : () -> ()
// MERGED-NEXT:      return
// MERGED-NEXT:    }
func.func private @dead_cycle() {
  call @dead_cycle() : () -> ()
  return
}
// MERGED-LABEL:   func.func private @first(
// MERGED-SAME:        ) -> memref<2xi8> {
// MERGED-NEXT:      %[[GET_GLOBAL:[^ ,:]+]] = memref.get_global @table : memref<2xi8>
// MERGED-NEXT:      return %[[GET_GLOBAL]] : memref<2xi8>
// MERGED-NEXT:    }
func.func private @first() -> memref<2xi8> {
  %m = memref.get_global @table : memref<2xi8>
  return %m : memref<2xi8>
}
// DCE-LABEL:   func.func private @same_as_first(
// DCE-SAME:        ) -> memref<2xi8> {
// DCE-NEXT:      %[[GET_GLOBAL:[^ ,:]+]] = memref.get_global @table : memref<2xi8>
// DCE-NEXT:      return %[[GET_GLOBAL]] : memref<2xi8>
// DCE-NEXT:    }
// PRIVATE-LABEL:   func.func private @same_as_first(
// PRIVATE-SAME:        ) -> memref<2xi8> {
// PRIVATE-NEXT:      %[[GET_GLOBAL:[^ ,:]+]] = memref.get_global @table : memref<2xi8>
// PRIVATE-NEXT:      return %[[GET_GLOBAL]] : memref<2xi8>
// PRIVATE-NEXT:    }
func.func private @same_as_first() -> memref<2xi8> {
  %m = memref.get_global @table : memref<2xi8>
  return %m : memref<2xi8>
}
// DCE-LABEL:   func.func @other_visibility(
// DCE-SAME:        ) -> memref<2xi8> {
// DCE-NEXT:      %[[GET_GLOBAL:[^ ,:]+]] = memref.get_global @table : memref<2xi8>
// DCE-NEXT:      return %[[GET_GLOBAL]] : memref<2xi8>
// DCE-NEXT:    }
// MERGED-LABEL:   func.func @other_visibility(
// MERGED-SAME:        ) -> memref<2xi8> {
// MERGED-NEXT:      %[[GET_GLOBAL:[^ ,:]+]] = memref.get_global @table : memref<2xi8>
// MERGED-NEXT:      return %[[GET_GLOBAL]] : memref<2xi8>
// MERGED-NEXT:    }
func.func @other_visibility() -> memref<2xi8> {
  %m = memref.get_global @table : memref<2xi8>
  return %m : memref<2xi8>
}
// DCE-LABEL:   func.func @entry(
// DCE-SAME:        ) {
// DCE-NEXT:      %[[CALL:[^ ,:]+]] = call @same_as_first() : () -> memref<2xi8>
// DCE-NEXT:      return
// DCE-NEXT:    }
// MERGED-LABEL:   func.func @entry(
// MERGED-SAME:        ) {
// MERGED-NEXT:      %[[CALL:[^ ,:]+]] = call @first() : () -> memref<2xi8>
// MERGED-NEXT:      return
// MERGED-NEXT:    }
// PRIVATE-LABEL:   func.func @entry(
// PRIVATE-SAME:        ) {
// PRIVATE-NEXT:      %[[CALL:[^ ,:]+]] = call @same_as_first() : () -> memref<2xi8>
// PRIVATE-NEXT:      return
// PRIVATE-NEXT:    }
// PRIVATE-NEXT:  }
func.func @entry() {
  %m = call @same_as_first() : () -> memref<2xi8>
  return
}
// mlir-opt erases this public duplicate of @other_visibility.
// DCE-LABEL:   func.func @exported(
// DCE-SAME:        ) -> memref<2xi8> {
// DCE-NEXT:      %[[GET_GLOBAL:[^ ,:]+]] = memref.get_global @table : memref<2xi8>
// DCE-NEXT:      return %[[GET_GLOBAL]] : memref<2xi8>
// DCE-NEXT:    }
// DCE-NEXT:  }
// MERGED-LABEL:   func.func @exported(
// MERGED-SAME:        ) -> memref<2xi8> {
// MERGED-NEXT:      %[[GET_GLOBAL:[^ ,:]+]] = memref.get_global @table : memref<2xi8>
// MERGED-NEXT:      return %[[GET_GLOBAL]] : memref<2xi8>
// MERGED-NEXT:    }
// MERGED-NEXT:  }
func.func @exported() -> memref<2xi8> {
  %m = memref.get_global @table : memref<2xi8>
  return %m : memref<2xi8>
}
